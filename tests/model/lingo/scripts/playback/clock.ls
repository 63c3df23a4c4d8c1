--= frames 32
global gFrames
on exitFrame
  gFrames = gFrames + 1
  if gFrames = 30 then
    put the milliseconds
    puppetTempo 10
  else if gFrames = 31 then
    put the ticks
    delay 60
  else if gFrames = 32 then
    put the milliseconds
    put [the long date, the abbr date, the date, the time]
  end if
end
-- expect: 1000
-- expect: 66
-- expect: 2200
-- expect: ["Saturday, January 1, 2000", "Sat, Jan 1, 2000", "1/1/00", "12:00 AM"]
