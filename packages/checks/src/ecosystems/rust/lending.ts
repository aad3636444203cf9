import { join } from 'node:path';
import type { Lender } from '../../branch/lender.ts';

/** Cargo keeps its downloads elsewhere. With a shared target folder it would run the other checkout's programs. */
export const lending: Lender = ({ to }) => ({ CARGO_TARGET_DIR: join(to, 'target') });
