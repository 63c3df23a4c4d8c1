-- Changes the pointer while it is over the sprite.

property spriteNum
property pCursor

on beginSprite me
  sprite(spriteNum).cursor = pCursor
end

on parametersChanged me
  sprite(spriteNum).cursor = pCursor
end

-- A cursor belongs to the channel, so it would pass to the next sprite there.
on endSprite me
  sprite(spriteNum).cursor = 0
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pCursor] = [#comment: "Cursor:", #format: #cursor, #default: 280]
  return settings
end

on getBehaviorTooltip me
  return "Changes the pointer over a sprite."
end

on getBehaviorDescription me
  return "Shows a pointing hand, or another cursor, while the pointer is over the sprite. Clicks still reach " & \
    "whatever they reached before."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "The pointer cannot be over a frame. Drop Rollover Cursor on a sprite."
end
