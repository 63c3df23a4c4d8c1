-- Keeps a sprite in its place on the Stage, wherever the camera goes.

property spriteNum

on beginSprite me
  sprite(spriteNum).scrollRate = point(0, 0)
end

on endSprite me
  sprite(spriteNum).scrollRate = point(1, 1)
end

on getDropHints me
  return [#suits: [#text, "Button"]]
end

on getBehaviorTooltip me
  return "Keeps a button or a text in place while the world scrolls."
end

on getBehaviorDescription me
  return "The camera does not move, zoom or shake this sprite. Place it within the Stage's own rectangle. Score " & \
    "Display, Lives Display, Countdown Timer and Pause Menu do this by themselves."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame does not scroll. Drop Stay on Screen on a sprite, such as a button."
end
