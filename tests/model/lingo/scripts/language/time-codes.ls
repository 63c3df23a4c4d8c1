on startMovie
  put framesToHMS(2710, 30, FALSE, FALSE) -- expect: " 00:01:30.10 "
  put [framesToHMS(-45, 30, FALSE, TRUE), framesToHMS(600, 1, 0, 0)] -- expect: ["-00:00:01.50 ", " 00:10:00.00 "]
  put [framesToHMS(1800, 30, TRUE, 0), framesToHMS(17982, 30, TRUE, 0)] -- expect: [" 00:01:00.02d", " 00:10:00.00d"]
  put [HMStoFrames(" 00:01:30.10 ", 30, FALSE, FALSE), HMStoFrames("1:30:00", 1, 0, 0)] -- expect: [2710, 5400]
  repeat with i = 1 to 200
    frames = random(400000) - 200000
    tempo = [30, 30, 24, 60][random(4)]
    hundredths = random(2) - 1
    code = framesToHMS(frames, tempo, random(2) - 1, hundredths)
    if HMStoFrames(code, tempo, FALSE, hundredths) <> frames then put code
  end repeat
  put HMStoFrames("soon", 30) -- error: Expected a time
end
