-- Tints the sprite, going from one color to another and back.
-- Answers: resetGame.

property spriteNum
property pFirstColor, pSecondColor, pFrames, pTintsDarks
property pPhase  -- how far round the cycle it is, in radians

on beginSprite me
  me.resetGame()
end

on exitFrame me
  pPhase = pPhase + 2 * PI / max(pFrames, 2)
  me.tint()
end

on tint me
  share = (1 - cos(pPhase)) / 2
  mixed = rgb(integer(pFirstColor.red + (pSecondColor.red - pFirstColor.red) * share), \
    integer(pFirstColor.green + (pSecondColor.green - pFirstColor.green) * share), \
    integer(pFirstColor.blue + (pSecondColor.blue - pFirstColor.blue) * share))

  -- A sprite's bgColor takes the place of white, and its color the place of black.
  if sprite(spriteNum).member.type = #bitmap and not pTintsDarks then
    sprite(spriteNum).bgColor = mixed
  else
    sprite(spriteNum).color = mixed
  end if
end

on resetGame me
  pPhase = 0
  me.tint()
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pFirstColor] = [#comment: "First color:", #format: #color, #default: rgb(255, 93, 125)]
  settings[#pSecondColor] = [#comment: "Second color:", #format: #color, #default: rgb(77, 200, 255)]
  settings[#pFrames] = [#comment: "Frames per cycle:", #format: #integer, #default: 60, #range: [#min: 2, #max: 300], \
    #help: "There and back again."]
  settings[#pTintsDarks] = [#comment: "Tint a picture's dark parts:", #format: #boolean, #default: FALSE, \
    #help: "Turn this on for a black drawing. When it is off, the light parts take the color."]
  return settings
end

on getBehaviorTooltip me
  return "Tints a sprite from one color to another and back."
end

on getBehaviorDescription me
  return "Blends smoothly between two colors for as long as the sprite is on the Stage. A shape or a black text " & \
    "takes the color itself, and a picture looks as if a colored light shone on it."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame has no color. Drop Color Cycling on a sprite, such as a shape or a heading."
end
