export type * from './outcomes.ts';
export type * from './views.ts';
