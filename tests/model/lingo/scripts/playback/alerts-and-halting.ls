--= frames 9
--= sprite 1 1 9 box 0 0 Faulty
on prepareMovie
  the alertHook = new(script "Hook")
  alert "Hello"
end
on exitFrame
  if the frame = 2 then
    halt
    put "never"
  end if
  deeper
  put "never"
end
on deeper
  abort
end
on stopMovie
  put "stopped in" && the frame
  quit
end
--= behavior Faulty
on beginSprite me
  saveMovie("x")
end
--= parent Hook
on alertHook me, title, message
  put message
  return TRUE
end
-- expect: alert: Hello
-- expect: "not supported: saveMovie"
-- expect: "stopped in 2"
