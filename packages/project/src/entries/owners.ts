export { attributeChanges, listChangesToJudge, listMovedHeads, type RunChange } from '../owners/attribute.ts';
export { readOriginals } from '../owners/disk-bytes.ts';
export { listOnlyCopies, listSecrets, listSecretsInOlderChanges, listUnseen } from '../owners/origins.ts';
