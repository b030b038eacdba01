import koffi from 'koffi';

/** DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2 */
const PER_MONITOR_AWARE = -4;
const SPI_GETCLIENTAREAANIMATION = 0x1042;

/** Importing it makes every coordinate in this process a physical pixel, so only a child process may. */
export const user32 = koffi.load('user32.dll');
user32.func('int __stdcall SetProcessDpiAwarenessContext(intptr_t context)')(PER_MONITOR_AWARE);

/** Whether "Animation effects" is off. */
export function reducesMotion(): boolean {
  const animates = [1];
  const read = user32.func('int __stdcall SystemParametersInfoW(uint32_t, uint32_t, _Out_ int *, uint32_t)');
  return Boolean(read(SPI_GETCLIENTAREAANIMATION, 0, animates, 0)) && !animates[0];
}
