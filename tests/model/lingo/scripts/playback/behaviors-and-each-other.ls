--= frames 2
--= sprite 3 1 2 box 0 0 Speed Rude Speed
--= sprite 0 1 2 - 0 0 Driver
--= behavior Speed
property pSpeed, pChild
on getPropertyDescriptionList
  put "never heard while playing"
  return [#pSpeed: [#comment: "Speed", #format: #integer, #default: the currentSpriteNum & "0"]]
end
on beginSprite me
  pChild = new(script "Child")
end
on setSpeed me, v
  pSpeed = v
  return the spriteNum of me
end
on ping me
  put "pinged"
end
--= behavior Rude
on ping me
  stopEvent
  put "goes on"
end
--= parent Child
on exitFrame me
  put "added to" && me.spriteNum
end
--= behavior Driver
on exitFrame me
  if the frame = 2 then exit
  instances = sprite(3).scriptInstanceList
  put getAt(instances, 1).pSpeed
  put [_movie.sendSprite(3, #setSpeed, 12), sendSprite(3, #nobody), sprite(3).pSpeed]
  call(#setSpeed, instances[3], 1)
  put [instances[1].pSpeed, instances[3].pSpeed, sprite(3).setSpeed(2)]
  _movie.sendAllSprites(#ping)
  instances.add(sprite(3).pChild)
end
on ping me
  put "never: a sprite took it"
end
-- expect: 30
-- expect: [3, 0, 12]
-- expect: [12, 1, 3]
-- expect: "pinged"
-- expect: "goes on"
-- expect: "added to 3"
