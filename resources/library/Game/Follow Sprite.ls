-- Chases another sprite, or the pointer.
-- Answers: caught, respawn, resetGame. Sends: hasRespawnPlace.

property spriteNum
property pLeader, pSpeed, pDistance, pAxes, pFlips
property pHome  -- where the sprite began
property pIsCaught

on beginSprite me
  pHome = sprite(spriteNum).loc
end

on exitFrame me
  if pIsCaught or not sprite(spriteNum).visible then exit
  way = me.wayToGo()
  if pAxes = #leftAndRight then way.locV = 0
  if pAxes = #upAndDown then way.locH = 0

  gap = me.lengthOf(way)
  if gap <= max(pDistance, 0) then exit
  step = way * (min(pSpeed, gap - pDistance) / gap)
  sprite(spriteNum).loc = sprite(spriteNum).loc + point(integer(step.locH), integer(step.locV))
  if pFlips and way.locH <> 0 then sprite(spriteNum).flipH = way.locH < 0
end

-- To the leader, or the nearest of its clones. With none in sight, it waits.
on wayToGo me
  here = sprite(spriteNum).loc
  if pLeader = 0 then return the mouseLoc - here

  ways = [:]
  leaders = sprite(pLeader).clones
  leaders.add(pLeader)
  repeat with leader in leaders
    way = sprite(leader).loc - here
    if leader <> spriteNum and sprite(leader).visible and sprite(leader).memberNum > 0 then
      ways.addProp(me.lengthOf(way), way)
    end if
  end repeat
  if ways.count = 0 then return point(0, 0)
  ways.sort()
  return ways[1]
end

on lengthOf me, way
  return sqrt(power(way.locH, 2) + power(way.locV, 2))
end

on caught me
  pIsCaught = TRUE
end

on respawn me
  pIsCaught = FALSE
  if not sendSprite(spriteNum, #hasRespawnPlace) then sprite(spriteNum).loc = pHome
end

on resetGame me
  pIsCaught = FALSE
  sprite(spriteNum).loc = pHome
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pLeader] = [#comment: "Follows:", #format: #sprite, #default: 0, \
    #help: "With no sprite chosen, it follows the pointer."]
  settings[#pSpeed] = [#comment: "Pixels per frame:", #format: #integer, #default: 3, #range: [#min: 1, #max: 40]]
  settings[#pDistance] = [#comment: "Stops at a distance of:", #format: #integer, #default: 0, \
    #range: [#min: 0, #max: 300], #help: "In pixels, from loc to loc."]
  settings[#pAxes] = [#comment: "Moves:", #format: #symbol, #default: #everyWay, \
    #range: [#everyWay, #leftAndRight, #upAndDown]]
  settings[#pFlips] = [#comment: "Face the way it goes:", #format: #boolean, #default: FALSE, \
    #help: "Mirrors the picture while it goes left. Draw it facing right."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #suits: ["Enemy"]]
end

on getBehaviorTooltip me
  return "Makes a sprite chase another one."
end

on getBehaviorDescription me
  return "Moves the sprite toward another sprite, or the nearest copy of it, at a steady speed: an enemy that " & \
    "hunts the hero, a pet that keeps its distance, or the computer's bat. With no sprite chosen it follows " & \
    "the pointer. Nothing Solid stops it."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Follow Sprite on a sprite, such as an enemy."
end
