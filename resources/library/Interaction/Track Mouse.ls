-- Keeps the sprite with the pointer.

property spriteNum
property pMoves, pLag, pBounds, pHidesPointer
property pHasHidden  -- this behavior has hidden the pointer

on beginSprite me
  me.hidePointer(pHidesPointer)
end

on parametersChanged me
  me.hidePointer(pHidesPointer)
end

on endSprite me
  me.hidePointer(FALSE)
end

on hidePointer me, isHidden
  if isHidden then cursor(200)
  else if pHasHidden then cursor(0)
  pHasHidden = isHidden
end

on exitFrame me
  here = sprite(spriteNum).loc
  gap = me.keptInBounds(here + the mouseLoc - me.pivot()) - here
  if pMoves <> #upAndDown then sprite(spriteNum).locH = here.locH + me.stride(gap.locH)
  if pMoves <> #sideways then sprite(spriteNum).locV = here.locV + me.stride(gap.locV)
end

-- A share of the gap, but at least a pixel, or it would never quite arrive.
on stride me, gap
  pixels = gap / (1 + max(pLag, 0))
  if pixels = 0 then return min(max(gap, -1), 1)
  return pixels
end

-- The nearest loc to this one at which the whole sprite is in bounds.
on keptInBounds me, spot
  here = sprite(spriteNum).loc
  box = sprite(spriteNum).rect
  h = min(max(spot.locH, pBounds.left + here.locH - box.left), pBounds.right + here.locH - box.right)
  v = min(max(spot.locV, pBounds.top + here.locV - box.top), pBounds.bottom + here.locV - box.bottom)
  return point(h, v)
end

-- A picture's registration point. The loc of a shape or a text is its corner, so there the middle is used.
on pivot me
  if [#bitmap, #filmLoop].getPos(sprite(spriteNum).member.type) > 0 then return sprite(spriteNum).loc
  box = sprite(spriteNum).rect
  return point(box.left + box.width / 2, box.top + box.height / 2)
end


on getPropertyDescriptionList me
  wholeStage = the worldRect

  settings = [:]
  settings[#pMoves] = [#comment: "Moves:", #format: #symbol, #default: #everyWay, \
    #range: [#everyWay, #sideways, #upAndDown]]
  settings[#pLag] = [#comment: "Lag:", #format: #integer, #default: 0, #range: [#min: 0, #max: 30], \
    #help: "At 0 it sticks to the pointer. Higher numbers trail farther behind."]
  settings[#pBounds] = [#comment: "Bounds:", #format: #rect, #default: wholeStage, \
    #help: "The box on the Stage that the sprite stays inside."]
  settings[#pHidesPointer] = [#comment: "Hide the pointer:", #format: #boolean, #default: FALSE]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #suits: ["Basket"]]
end

on getBehaviorTooltip me
  return "Makes a sprite follow the pointer."
end

on getBehaviorDescription me
  return "Keeps the sprite under the pointer, or trailing smoothly behind it. Use it for a cursor of your own, or " & \
    "let it move only sideways to make a bat."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Track Mouse on a sprite, such as a bat."
end
