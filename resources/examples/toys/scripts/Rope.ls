-- Ties together the bodies under this sprite's two ends.

property spriteNum

on beginSprite me
  sprite(spriteNum).makeJoint(#rope)
end

on endSprite me
  sprite(spriteNum).makeJoint(VOID)
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: #line, #name: "Rope", #size: point(0, 160), #lineSize: 4, #color: rgb("#8a6238")], \
    #suits: ["Rope"]]
end

on getBehaviorTooltip me
  return "Hangs a body from a rope that you draw."
end

on getBehaviorDescription me
  return "Draw a line from a Physics Body to another, or to an empty place to tie it there. The two can then be no " & \
    "further apart than that. Hiding the rope cuts it."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame joins nothing. Draw a line that ends on a body, and drop Rope on it."
end
