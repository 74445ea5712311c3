import { s3OptionsFrom, S3Store } from '@openmic/artifacts/s3';
import { readPem } from './needs.ts';
import type { ServiceContext } from './service.ts';

/** It connects when it is first used. */
export function openBucket({ settings: { variables }, resources }: ServiceContext): S3Store {
  const aws = Object.entries(variables).flatMap(([name, value]) =>
    name.startsWith('AWS_') && typeof value === 'string' ? [[name, value] as const] : [],
  );
  const options = s3OptionsFrom(variables.OPENMIC_ARTIFACTS_URL ?? '', Object.fromEntries(aws));
  // The bundle may be set for other tools, so it is no mistake beside a plain endpoint.
  const ca = options.endpoint?.startsWith('http:') ? undefined : readPem(variables, 'AWS_CA_BUNDLE');
  return resources.use(new S3Store({ ...options, tls: ca === undefined ? undefined : { ca } }));
}
