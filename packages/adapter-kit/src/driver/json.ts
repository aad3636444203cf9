/** A message in another program's protocol. Its reader picks out the few fields that it needs. */
// biome-ignore lint/suspicious/noExplicitAny: these protocols are not ours, and are too large to declare
export type Json = any;
