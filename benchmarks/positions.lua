-- A different in-table position on each request, counting on from the argument.
local n = 0

function init(args)
  n = tonumber(args[1])
end

function request()
  n = n + 1
  return wrk.format("GET", "/redblack/decision?black=" .. n % 1001 .. "&red=" .. math.floor(n / 1001) % 1001)
end
