-- Keeps the sprite on the crossings of an unseen grid.
-- Answers: resetGame.

property spriteNum
property pCellWidth, pCellHeight, pOrigin, pWhen, pDraggable
property pHome         -- where the sprite began
property pLastLoc      -- where it was a frame ago
property pWasMoveable  -- whether the Score lets it be dragged

on beginSprite me
  pHome = sprite(spriteNum).loc
  pLastLoc = pHome
  pWasMoveable = sprite(spriteNum).moveableSprite
  me.parametersChanged()
end

on parametersChanged me
  sprite(spriteNum).moveableSprite = pDraggable or pWasMoveable
end

-- Other behaviors move the sprite in exitFrame, so this comes after all of them and before the Stage is drawn.
on prepareFrame me
  here = sprite(spriteNum).loc
  isHeld = the mouseDown and the clickOn = spriteNum
  if pWhen = #always or (here = pLastLoc and not isHeld) then
    crossing = point(me.nearest(here.locH, pOrigin.locH, pCellWidth), me.nearest(here.locV, pOrigin.locV, pCellHeight))
    if crossing <> here then sprite(spriteNum).loc = crossing
  end if
  pLastLoc = sprite(spriteNum).loc
end

on nearest me, position, origin, spacing
  if spacing < 1 then return position
  return origin + integer(float(position - origin) / spacing) * spacing
end

on resetGame me
  sprite(spriteNum).loc = pHome
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pCellWidth] = [#comment: "Cell width:", #format: #integer, #default: 40, #range: [#min: 1, #max: 200]]
  settings[#pCellHeight] = [#comment: "Cell height:", #format: #integer, #default: 40, #range: [#min: 1, #max: 200]]
  settings[#pOrigin] = [#comment: "A crossing of the grid:", #format: #point, #default: point(0, 0)]
  settings[#pWhen] = [#comment: "Snap:", #format: #symbol, #default: #always, #range: [#always, #atRest], \
    #help: "Always jumps from cell to cell during a drag. At rest waits until it is let go and has stopped."]
  settings[#pDraggable] = [#comment: "Can be dragged:", #format: #boolean, #default: TRUE, \
    #help: "Turn this off if another behavior moves the sprite."]
  return settings
end

on getDropHints me
  return [#hold: TRUE]
end

on getBehaviorTooltip me
  return "Lets a sprite be dragged from cell to cell."
end

on getBehaviorDescription me
  return "Pulls the sprite's loc to the nearest crossing of a grid, as in a board game or a tile puzzle. It works " & \
    "alone, or with a behavior that moves the sprite, such as Track Mouse or Drag and Toss."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot be dragged. Drop Snap to Grid on the sprite that the player should drag."
end
