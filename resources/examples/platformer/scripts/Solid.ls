-- Makes this sprite a wall, a platform, a bat or a ladder.
-- Answers: bumped. Sends: setHeading.

property spriteNum
property pKind

on beginSprite me
  if pKind = #bat then
    sprite(spriteNum).solid = #wall
  else
    sprite(spriteNum).solid = pKind
  end if
end

on parametersChanged me
  me.beginSprite()
end

on endSprite me
  sprite(spriteNum).solid = VOID
end

-- A bat sends a ball off more steeply the nearer to its end it lands.
on bumped me, ball
  if pKind <> #bat then exit
  bat = sprite(spriteNum).rect
  box = sprite(ball).rect
  across = box.left + box.right - bat.left - bat.right
  down = box.top + box.bottom - bat.top - bat.bottom

  if bat.width >= bat.height then
    heading = 60.0 * across / max(bat.width + box.width, 1)
    if down > 0 then heading = 180 - heading
  else
    heading = 90 + 60.0 * down / max(bat.height + box.height, 1)
    if across < 0 then heading = -heading
  end if
  sendSprite(ball, #setHeading, heading)
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pKind] = [#comment: "It is a:", #format: #symbol, #default: #wall, #range: [#wall, #platform, #bat, #ladder], \
    #help: "A wall stops things on every side. A platform can be jumped up through. A bat aims a ball."]
  return settings
end

on getProblem me
  if spritesWith(#travel).count = 0 then exit
  return [#text: "Older behaviors in this scene pass through it. Choose Modify > Update Behaviors from Library."]
end

on getDropHints me
  return [#suits: ["Platform", "Brick", "Wall"]]
end

on getBehaviorTooltip me
  return "Makes a wall, a platform to stand on, a bat or a ladder."
end

on getBehaviorDescription me
  return "Characters and bouncing sprites cannot pass through this sprite's rectangle. Turn it, or drop this on a " & \
    "slanted line, for a slope. As a platform it is solid only from above. As a bat it sends a ball left or " & \
    "right by where the ball lands. It may move, and then carries and pushes. It is not solid while it is " & \
    "hidden."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot be stood on. Drop Solid on a sprite, such as a platform or a wall."
end
