export { showPrefix } from './artifact-store.ts';
export type { ArtifactStore } from './artifact-store.ts';
export { FolderStore } from './folder-store.ts';
export { writeWhole } from './write-whole.ts';
