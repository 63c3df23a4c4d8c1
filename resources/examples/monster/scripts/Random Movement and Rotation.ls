-- Wanders inside a box, facing the way it goes.
-- Answers: caught, respawn, resetGame.

property spriteNum
property pBounds, pSpeed, pWander, pTurnToHeading, pPictureFaces
property pHome       -- where the sprite began
property pRadius     -- from its loc to its farthest corner
property pHeading    -- in degrees, clockwise from straight up
property pTurn       -- degrees added to the heading each frame
property pLeftOver   -- the part of a pixel that a loc, being whole numbers, could not hold
property pIsMoving

on beginSprite me
  pHome = sprite(spriteNum).loc
  box = sprite(spriteNum).rect
  across = max(pHome.locH - box.left, box.right - pHome.locH)
  along = max(pHome.locV - box.top, box.bottom - pHome.locV)
  pRadius = sqrt(across * across + along * along) + 1
  me.startAt(pHome)
end

on startAt me, spot
  sprite(spriteNum).loc = spot
  pHeading = random(360)
  pTurn = 0
  pLeftOver = point(0, 0)
  pIsMoving = TRUE
end

on exitFrame me
  if not pIsMoving then exit
  area = me.roamingArea()
  me.steer(area)

  exact = sprite(spriteNum).loc + pLeftOver + me.forward() * pSpeed
  exact = point(min(max(exact.locH, area.left), area.right), min(max(exact.locV, area.top), area.bottom))
  sprite(spriteNum).loc = point(integer(exact.locH), integer(exact.locV))
  pLeftOver = exact - sprite(spriteNum).loc

  if pTurnToHeading then
    drawnAngles = [#up: 0, #right: 90, #down: 180, #left: 270]
    sprite(spriteNum).rotation = pHeading - drawnAngles[pPictureFaces]
  end if
end

on steer me, area
  here = sprite(spriteNum).loc
  ahead = me.forward()
  if inside(here + ahead * pSpeed * 5, area) then
    -- Keeping one turn for several frames draws curves. A new one every frame would only jitter.
    if random(8) = 1 then pTurn = random(2 * pWander + 1) - pWander - 1
    pHeading = pHeading + pTurn
  else
    -- An edge is near, so turn toward the middle. The sign of this product tells which side that is on.
    toMiddle = point(area.left + area.right, area.top + area.bottom) / 2 - here
    if ahead.locH * toMiddle.locV > ahead.locV * toMiddle.locH then
      pHeading = pHeading + 18
    else
      pHeading = pHeading - 18
    end if
    pTurn = 0
  end if
  pHeading = (pHeading + 360) mod 360
end

-- A step of one pixel along the heading.
on forward me
  radians = pHeading * PI / 180
  return point(sin(radians), -cos(radians))
end

-- Where the loc may go while the whole sprite, however it is turned, stays in bounds.
on roamingArea me
  middle = point(pBounds.left + pBounds.right, pBounds.top + pBounds.bottom) / 2
  room = point(max(abs(pBounds.width) / 2 - pRadius, 0), max(abs(pBounds.height) / 2 - pRadius, 0))
  return rect(middle - room, middle + room)
end

on caught me
  pIsMoving = FALSE
end

-- Comes in again from the left or the right.
on respawn me
  area = me.roamingArea()
  sides = [area.left, area.right]
  me.startAt(point(sides[random(2)], area.top + random(integer(area.height) + 1) - 1))
end

on resetGame me
  me.startAt(pHome)
end


on getPropertyDescriptionList me
  wholeStage = the worldRect

  settings = [:]
  settings[#pBounds] = [#comment: "Bounds:", #format: #rect, #default: wholeStage, \
    #help: "The box on the Stage that the sprite stays inside."]
  settings[#pSpeed] = [#comment: "Pixels per frame:", #format: #integer, #default: 3, #range: [#min: 1, #max: 20]]
  settings[#pWander] = [#comment: "Wander:", #format: #integer, #default: 8, #range: [#min: 0, #max: 30], \
    #help: "The sharpest turn it makes by choice, in degrees per frame. At 0 it turns only at the edges."]
  settings[#pTurnToHeading] = [#comment: "Turn to face its way:", #format: #boolean, #default: TRUE]
  settings[#pPictureFaces] = [#comment: "The picture faces:", #format: #symbol, #default: #up, \
    #range: [#up, #right, #down, #left], #help: "Which way the picture points as it was drawn.", \
    #showWhen: [#pTurnToHeading: TRUE]]
  return settings
end

on getDropHints me
  return [#suits: ["Fly", "Clownfish"]]
end

on getBehaviorTooltip me
  return "Makes a sprite wander about like a fly."
end

on getBehaviorDescription me
  return "Moves the sprite along a path of random curves inside a box, turning it to face the way it is going. " & \
    "Every sprite takes a path of its own. With Catchable, it stops when caught and comes back at one side."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Random Movement and Rotation on a sprite, such as a fly."
end
