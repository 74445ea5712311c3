import { join } from 'node:path';
import type { Server } from '@grpc/grpc-js';
import { load } from '@grpc/proto-loader';
import { ReflectionService } from '@grpc/reflection';
import { protoPath as healthProto } from 'grpc-health-check';

const protos = join(import.meta.dirname, '../../../../proto');

export async function serveReflection(server: Server): Promise<void> {
  const definition = await load(['openmic/v1/api.proto', 'openmic/v1/corpus.proto', healthProto], {
    includeDirs: [protos],
    keepCase: true,
  });
  new ReflectionService(definition).addToServer(server);
}
