const prelude = `
local show, all, running, finished, counter = KEYS[1], KEYS[2], KEYS[3], KEYS[4], KEYS[5]
local id = ARGV[1]
local function remove()
  redis.call('ZREM', all, id)
  redis.call('SREM', running, id)
  return redis.call('DEL', show)
end`;

/**
 * Arguments: id, revision, JSON, and when it finished ('' while it runs).
 * Redis undoes nothing when a script fails, so the one write that can be refused comes first.
 */
export const saveScript = `${prelude}
local revision, finishedAt = tonumber(ARGV[2]), ARGV[4]
if redis.call('EXISTS', show) == 0 then
  if revision ~= 1 then return 0 end
elseif redis.call('JSON.GET', show, '$.revision') ~= '[' .. (revision - 1) .. ']' then
  return 0
end
redis.call('JSON.SET', show, '$', ARGV[3])
if revision == 1 then redis.call('ZADD', all, redis.call('INCR', counter), id) end
if finishedAt == '' then
  redis.call('SADD', running, id)
  redis.call('ZREM', finished, id)
else
  redis.call('SREM', running, id)
  redis.call('ZADD', finished, finishedAt, id)
end
return 1`;

export const deleteScript = `${prelude}
redis.call('ZREM', finished, id)
return remove()`;

/** Arguments: id, and the latest finish that has expired. The id stays in `finished` until it is forgotten. */
export const expireScript = `${prelude}
local finishedAt = tonumber(redis.call('ZSCORE', finished, id) or '')
if not finishedAt or finishedAt > tonumber(ARGV[2]) then return 0 end
remove()
return 1`;

export const forgetScript = `${prelude}
if redis.call('EXISTS', show) == 1 then return 0 end
return redis.call('ZREM', finished, id)`;
