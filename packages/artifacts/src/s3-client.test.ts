import { expect, test } from 'vitest';
import { s3OptionsFrom, S3Store } from './s3-store.ts';

const url = 's3://shows/openmic';
const keys = { AWS_ACCESS_KEY_ID: 'id', AWS_SECRET_ACCESS_KEY: 'secret' };

test('the settings for S3 go before the general ones, and an empty one is unset', () => {
  const env = {
    ...keys,
    AWS_ENDPOINT_URL: 'general',
    AWS_ENDPOINT_URL_S3: 'own',
    AWS_REGION: '',
    AWS_DEFAULT_REGION: 'north',
  };
  expect(s3OptionsFrom(url, env)).toEqual({
    url,
    endpoint: 'own',
    region: 'north',
    credentials: { accessKeyId: 'id', secretAccessKey: 'secret' },
  });
  expect(s3OptionsFrom(url, {})).toEqual({ url });
  expect(() => s3OptionsFrom(url, { AWS_ACCESS_KEY_ID: 'id' })).toThrow('Only one');
});

test.each([
  '',
  'shows',
  'http://shows',
  's3://',
  's3://Shows',
  's3://shows/../a',
  's3://shows//a',
  's3://id:key@shows',
])('the address %j is refused', (address) =>
  expect(() => new S3Store({ url: address })).toThrow('not valid'),
);

test.each(['127.0.0.1:1', 'ftp://127.0.0.1', 'http://id:key@127.0.0.1'])(
  'the endpoint %j is refused',
  (endpoint) => {
    expect(() => new S3Store({ url, endpoint })).toThrow('not valid');
  },
);
