--= frames 3
--= sprite 1 1 9 dot 5 5
on startMovie
  add the actorList, new(script "Loader")
end
on enterFrame
  put ["enter", the frame]
end
--= parent Loader
on stepFrame me
  put ["step", the frame]
  if the frame = 2 then
    go 7
    put ["went", the frame]
  end if
end
-- expect: ["enter", 1]
-- expect: ["step", 2]
-- expect: ["enter", 7]
-- expect: ["went", 7]
-- expect: ["step", 8]
-- expect: ["enter", 8]
