-- A sprite that leaves by one edge of the Stage comes in by the opposite one.

property spriteNum
property pAxes

on exitFrame me
  world = the worldRect
  box = offset(sprite(spriteNum).rect, -world.left, -world.top)
  size = point(world.width, world.height)
  shift = point(0, 0)
  if pAxes <> #topAndBottom then
    if box.left > size.locH then shift.locH = -size.locH - box.width
    if box.right < 0 then shift.locH = size.locH + box.width
  end if
  if pAxes <> #leftAndRight then
    if box.top > size.locV then shift.locV = -size.locV - box.height
    if box.bottom < 0 then shift.locV = size.locV + box.height
  end if
  if shift <> point(0, 0) then sprite(spriteNum).loc = sprite(spriteNum).loc + shift
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pAxes] = [#comment: "Wraps at:", #format: #symbol, #default: #everyEdge, \
    #range: [#everyEdge, #leftAndRight, #topAndBottom]]
  return settings
end

on getDropHints me
  return [#suits: ["Cloud", "Vector Motion"]]
end

on getBehaviorTooltip me
  return "Brings a sprite back in at the opposite edge."
end

on getBehaviorDescription me
  return "When the sprite has gone right off one side of the Stage, it comes in at the other, like a drifting " & \
    "cloud or a spaceship. Something else must move it, such as Vector Motion, or Move with Keys when that " & \
    "need not stay on the Stage."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Wrap at Edge on a sprite, such as a cloud."
end
