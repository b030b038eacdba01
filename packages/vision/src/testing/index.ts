export { fakeCodec } from './fake-codec.ts';
export { type FakeScreenOptions, fakeReader, fakeScreen } from './fake-screen.ts';
