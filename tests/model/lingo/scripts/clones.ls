--= frames 4
--= marker 4 End
--= sprite 1 1 3 box 0 0 Shot
--= sprite 2 1 4 box 500 0
on exitFrame
  if the frame = 1 then
    put cloneSprite(1, point(495, 0))
    -- expect: [#begin, 3, 1]
    -- expect: 3
    put [cloneSprite(3, point(0, 300)), sprite(1).clones]
    -- expect: [#begin, 4, 1]
    -- expect: [4, [3, 4]]
    put [touching(2, 1), touching(3, 2), touching(1, 2), touching(2, 0)]
    -- expect: [3, 2, 0, 0]
    sprite(3).visible = FALSE
    put touching(2, 1)
    -- expect: 0
    removeClone(3)
    -- expect: [#end, 3]
    put [sprite(1).clones, sprite(3).memberNum, sprite(3).visible]
    -- expect: [[4], 0, 1]
  else if the frame = 4 then
    -- expect: [#end, 4]
    put sprite(1).clones
    -- expect: []
  end if
end
--= behavior Shot
on beginSprite me
  if me.spriteNum > 1 then put [#begin, me.spriteNum, sprite(me.spriteNum).original]
end
on endSprite me
  if me.spriteNum > 1 then put [#end, me.spriteNum]
  if me.spriteNum = 3 then removeClone(3)
end
