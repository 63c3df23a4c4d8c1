--= frames 2
--= marker 5 Far
--= sprite 0 1 1 - 0 0 Jump
--= sprite 1 1 1 box 0 0 Watch
--= sprite 2 5 6 box 0 0 Watch
--= behavior Jump
on exitFrame me
  go "Nowhere"
  go to frame "far"
  put "resumed in" && the frame && the frameLabel && marker(0) && label("x")
end
--= behavior Watch
on beginSprite me
  put "begin" && me.spriteNum
  go 1
end
on enterFrame me
  put "enter" && the currentSpriteNum
end
on exitFrame me
  put "exit" && the frame
end
on endSprite me
  put "end" && me.spriteNum
end
-- expect: "begin 1"
-- expect: "enter 1"
-- expect: "exit 1"
-- expect: warning: There is no marker named “Nowhere”.
-- expect: "end 1"
-- expect: "begin 2"
-- expect: "enter 2"
-- expect: "resumed in 5 Far 5 0"
-- expect: "exit 5"
-- expect: "end 2"
