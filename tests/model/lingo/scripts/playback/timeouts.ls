--= frames 8
on startMovie
  timeout("plain").new(50, #ring)
  timeout().new("tagged", 120, #ring, "tag")
  owner = new(script "Owner")
  new timeout("owned", 70, #tick, owner)
  the timeoutLength = 15
end
on ring a, b
  put [the milliseconds, a, b]
  if voidP(b) then a.forget()
  else b.period = 0
end
on timeOut
  put "idle at" && the ticks
end
--= parent Owner
property pFrames
on exitFrame me
  pFrames = pFrames + 1
end
on tick me, timer
  put [timer.name, pFrames]
  timer.forget()
end
-- expect: [50, timeOut("plain"), <Void>]
-- expect: ["owned", 2]
-- expect: [120, "tag", timeOut("tagged")]
-- expect: "idle at 16"
