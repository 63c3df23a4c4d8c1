-- Says which part of a sprite collides.

property spriteNum
property pOutline

on beginSprite me
  if listP(pOutline) then sprite(spriteNum).hitShape = pOutline
end

on parametersChanged me
  me.beginSprite()
end

on endSprite me
  sprite(spriteNum).hitShape = VOID
end

on getPropertyDescriptionList me
  settings = [:]
  settings[#pOutline] = [#comment: "Outline:", #format: #outline, \
    #default: sprite(the currentSpriteNum).pictureOutline, #relative: TRUE, \
    #help: "Drag its corners on the Stage. A dent in it counts as filled."]
  return settings
end

on getDropHints me
  return [#suits: ["Solid", "Platformer", "Physics Body"]]
end

on getBehaviorTooltip me
  return "Lets you draw the shape that a sprite collides with."
end

on getBehaviorDescription me
  return "Walls, touches and physics go by this outline, and no longer by the sprite's rectangle or picture. Use " & \
    "it to leave out a tail or a hat, or to make a hill that can be walked up. It turns and mirrors with the " & \
    "sprite."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame has no shape. Drop Hit Shape on a sprite."
end
