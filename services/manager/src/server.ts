// Apart from the index, so that embedded commands load no gRPC.
export type { ServerTls } from './api/access.ts';
export { startApiServer } from './api/api-server.ts';
export type { ApiOptions, ApiServer } from './api/api-server.ts';
export type { DeadLetterOffice } from './api/dead-letter-office.ts';
export { startReplica } from './replica.ts';
export type { ReplicaOptions } from './replica.ts';
export { startSweeper } from './sweeper.ts';
export type { Retention, SweeperOptions } from './sweeper.ts';
