import { S3Client } from '@aws-sdk/client-s3';
import { badInput } from '@openmic/errors';

export interface S3Options {
  /** `s3://bucket`, or `s3://bucket/prefix`. */
  url: string;
  /** For any server but Amazon's. Buckets are then named in the path. */
  endpoint?: string | undefined;
  region?: string | undefined;
  /** Without them the SDK looks in its usual places, such as a pod's or an instance's role. */
  credentials?:
    | { accessKeyId: string; secretAccessKey: string; sessionToken?: string | undefined }
    | undefined;
  /** PEM contents. */
  tls?: { ca?: string | Buffer; cert?: string | Buffer; key?: string | Buffer } | undefined;
}

/** Reads the standard `AWS_*` settings. */
export function s3OptionsFrom(url: string, env: Record<string, string | undefined>): S3Options {
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env;
  if (!accessKeyId !== !secretAccessKey)
    throw badInput(
      'Only one of AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY is set.',
      'Set both, or neither.',
    );
  return {
    url,
    endpoint: env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL || undefined,
    region: env.AWS_REGION || env.AWS_DEFAULT_REGION || undefined,
    credentials:
      accessKeyId && secretAccessKey
        ? { accessKeyId, secretAccessKey, sessionToken: env.AWS_SESSION_TOKEN || undefined }
        : undefined,
  };
}

export function createS3Client({ endpoint, region = 'us-east-1', credentials, tls }: S3Options): S3Client {
  const url = endpoint === undefined ? undefined : URL.parse(endpoint);
  if (url === null || (url && (!/^https?:$/.test(url.protocol) || url.username || url.password)))
    throw badInput(
      'The S3 endpoint is not valid.',
      'Write it like http://127.0.0.1:8333, with no credentials.',
    );
  if (url?.protocol === 'http:' && Object.values(tls ?? {}).some(Boolean))
    throw badInput('S3 has TLS settings, but its endpoint is not a TLS one.', 'Begin it with https://.');
  // Each download holds a socket for as long as its reader likes, so a limit would let slow readers block uploads.
  const agent = { keepAlive: true, maxSockets: Infinity };
  return new S3Client({
    endpoint,
    region,
    // The SDK writes to this object.
    credentials: credentials && { ...credentials },
    forcePathStyle: endpoint !== undefined,
    maxAttempts: 5,
    // Many compatible servers refuse the checksums that the SDK would add.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      httpAgent: agent,
      httpsAgent: { ...agent, ...tls },
      connectionTimeout: 10_000,
      // Until the reply's headers, so it bounds the upload of one part but no download.
      requestTimeout: 120_000,
      throwOnRequestTimeout: true,
    },
  });
}
