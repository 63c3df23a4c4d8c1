-- Makes clones of this sprite, which itself stays hidden, or of another.
-- Answers: spawn, resetGame.

property spriteNum
property pSeconds, pPlace, pMost, pSource
property pDue  -- the milliseconds when the next one comes

on beginSprite me
  pDue = the milliseconds
end

-- Each clone has this behavior too, but must not make clones of its own.
on isOriginal me
  return sprite(spriteNum).original = spriteNum
end

on source me
  if pSource > 0 then return pSource
  return spriteNum
end

on prepareFrame me
  if me.isOriginal() and me.source() = spriteNum then sprite(spriteNum).visible = FALSE
end

-- Being hidden belongs to the channel, so it would pass to the next sprite there.
on endSprite me
  sprite(spriteNum).visible = TRUE
end

on exitFrame me
  if pSeconds = 0 or the milliseconds < pDue then exit
  pDue = max(pDue + pSeconds * 1000, the milliseconds)
  me.spawn()
end

on spawn me
  if not me.isOriginal() or sprite(me.source()).clones.count >= pMost then exit
  box = sprite(me.source()).rect
  view = the viewRect
  size = point(view.width, view.height)
  corner = point(random(max(size.locH - box.width, 1)), random(max(size.locV - box.height, 1)))
  case pPlace of
    #alongTheTop: corner.locV = -box.height
    #alongTheBottom: corner.locV = size.locV
    #alongTheLeft: corner.locH = -box.width
    #alongTheRight: corner.locH = size.locH
  end case
  spot = sprite(me.source()).loc + corner - point(box.left - view.left, box.top - view.top)
  if pPlace = #whereItIs then spot = sprite(spriteNum).loc
  cloneSprite(me.source(), spot)
end

on parametersChanged me
  pDue = min(pDue, the milliseconds + pSeconds * 1000)
end

on resetGame me
  pDue = the milliseconds
  if not me.isOriginal() then return removeClone(spriteNum)
  if pSource < 1 then exit
  repeat with other in sprite(pSource).clones
    if sprite(other).original <> other then removeClone(other)
  end repeat
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pSource] = [#comment: "Copies of:", #format: #sprite, #default: 0, \
    #help: "With none chosen, this sprite. Choose any sprite of a member, and none has to be on the Stage."]
  settings[#pSeconds] = [#comment: "Seconds between copies:", #format: #float, #default: 1.0, \
    #range: [#min: 0, #max: 30, #increment: 0.1], #help: "At 0, a copy comes only with the spawn message."]
  settings[#pPlace] = [#comment: "They appear:", #format: #symbol, #default: #anywhere, \
    #range: [#anywhere, #whereItIs, #alongTheTop, #alongTheBottom, #alongTheLeft, #alongTheRight], \
    #help: "Along an edge they begin just out of sight, so they need a behavior that moves them in."]
  settings[#pMost] = [#comment: "Most at once:", #format: #integer, #default: 10, #range: [#min: 1, #max: 200]]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #suits: ["Vector Motion"]]
end

on getBehaviorTooltip me
  return "Makes a stream of copies of a sprite."
end

on getBehaviorDescription me
  return "Hides this sprite and makes a copy of it every so often: enemies, coins, raindrops. Each copy has the " & \
    "sprite's other behaviors, and whatever is set to touch or follow this sprite counts the copies too. Add " & \
    "Vector Motion and Remove off Stage for things that pass through."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot be copied. Drop Spawn on the sprite that there should be many of."
end
