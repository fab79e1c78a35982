-- Posts the clues of a file in turn. Arguments: the file, and the board as JSON.
local requests, at = {}, 0

function init(args)
  for word in io.lines(args[1]) do
    local body = '{"clue": "' .. word .. ', два", "board": ' .. args[2] .. "}"
    requests[#requests + 1] = wrk.format("POST", nil, { ["Content-Type"] = "application/json" }, body)
  end
end

function request()
  at = at % #requests + 1
  return requests[at]
end
