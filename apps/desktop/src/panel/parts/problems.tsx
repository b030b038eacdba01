import type { Problem } from '@screen-companion/node';
import { usePanel } from '../context.ts';
import { Banner } from './banner.tsx';

/** What does not work, each with its fix: of one part, or of all. */
export function Problems({ of }: { of?: Problem['part'] }) {
  const problems = usePanel().state.problems.filter(({ part }) => part === (of ?? part));
  return (
    <>
      {problems.map(({ part, message }) => (
        <Banner key={part} kind="warning">
          {message} {part === 'engine' && 'Until then, the on-device engine answers.'}
        </Banner>
      ))}
    </>
  );
}
