on startMovie
  -- A list, point or rect equals a number when every part does.
  speed = point(0, 0)
  put [speed = 0, 0 = speed, speed <> 0, rect(1, 1, 1, 1) = 1.0, point(0, 1) = 0] -- expect: [1, 1, 0, 1, 0]
  put [[7, 7, 7] = 7, [7, 8] = 7, [7, 8] <> 7, [[7], "7"] = 7, [#a: 7] = 7] -- expect: [1, 0, 1, 1, 1]
  put [[] = 0, speed = VOID] -- expect: [0, 0]
  if speed = 0 then put "still" -- expect: "still"

  -- A sum is a point or rect only when the left side is one and the right has its length.
  put [3, 4] + point(10, 10) -- expect: [13, 14]
  put [1, 2, 3, 4] * rect(2, 2, 2, 2) -- expect: [2, 4, 6, 8]
  put point(1, 1) + rect(2, 3, 4, 5) -- expect: [3, 4]
  put [point(1, 1) - [2, 3, 4], rect(4, 4, 4, 4) / [2, 4]] -- expect: [[-1, -2], [2, 1]]
  put [point(1, 1) + [2, 3], 10 - point(1, 2)] -- expect: [point(3, 4), point(9, 8)]

  -- A search matches a numeric string with its number, but keys stay apart.
  scores = [10, "25", 40]
  put [getOne(scores, 25), getPos(scores, "40"), getPos(scores, 25.0), getPos(scores, "25.0")] -- expect: [2, 3, 2, 0]
  put [getOne([#a: "3"], 3), getPos([[0, 0], 0], 0)] -- expect: [#a, 2]
  deleteOne scores, 25
  deleteOne scores, "10"
  put scores -- expect: [40]
  put getaProp(["25": #text, 25.0: #number], 25) -- expect: #number
end
