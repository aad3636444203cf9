import type { ValidateFunction } from 'ajv';
import validators from '../../generated/file-validators.cjs';
import type { BundleManifest, PackLock, Receipt, Scenario } from '../../generated/types.ts';

export const validateBundle = validators.bundle as ValidateFunction<BundleManifest>;
export const validateReceipt = validators.receipt as ValidateFunction<Receipt>;
export const validateLock = validators.lock as ValidateFunction<PackLock>;
export const validateScenario = validators.scenario as ValidateFunction<Scenario>;
