import { useEffect, useState } from 'preact/hooks';
import { usePanel } from '../context.ts';

/** How loud the microphone is. Show it only while that is open. */
export function LevelMeter() {
  const { onLevel } = usePanel();
  const [level, setLevel] = useState(0);
  useEffect(() => onLevel(setLevel), []);
  return (
    <span class="level" aria-hidden="true">
      <span style={{ scale: `${level} 1` }} />
    </span>
  );
}
