export * from './block-list.ts';
export * from './create-redactor.ts';
export * from './redactor.ts';
export * from './store.ts';
