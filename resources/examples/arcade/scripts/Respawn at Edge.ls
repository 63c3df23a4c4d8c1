-- Brings a sprite back when it has left the Stage, and says where it comes back after a catch.
-- Answers: respawn, hasRespawnPlace, setRespawnPlace, resetGame. Sends: respawn, scoreChanged, livesChanged.

global gScore, gLives

property spriteNum
property pPlace, pEdge, pPoints, pLives, pSound
property pHome     -- where the sprite began
property pReturn   -- the latest checkpoint, or else that
property pLastGap  -- how far off the Stage it was a frame ago, or VOID

on beginSprite me
  pHome = sprite(spriteNum).loc
  pReturn = pHome
end

on exitFrame me
  if me.hasLeft() and sprite(spriteNum).visible then
    -- A message, so that the sprite's other behaviors hear of it too.
    sendSprite(spriteNum, #respawn)
    me.reward()
  end if
end

-- A sprite that is still on its way in has not left.
on hasLeft me
  box = sprite(spriteNum).rect
  world = the worldRect
  gaps = [#top: world.top - box.bottom, #bottom: box.top - world.bottom, \
    #left: world.left - box.right, #right: box.left - world.right]
  gap = max(gaps)
  if pEdge <> #anyEdge then gap = gaps[pEdge]

  before = pLastGap
  pLastGap = gap
  return gap >= 0 and integerP(before) and gap > before
end

on respawn me
  pLastGap = VOID
  box = sprite(spriteNum).rect
  world = the worldRect
  size = point(world.width, world.height)
  corner = point(random(max(size.locH - box.width, 1)), random(max(size.locV - box.height, 1)))
  case pPlace of
    #alongTheTop: corner.locV = -box.height
    #alongTheBottom: corner.locV = size.locV
    #alongTheLeft: corner.locH = -box.width
    #alongTheRight: corner.locH = size.locH
  end case
  sprite(spriteNum).loc = sprite(spriteNum).loc + corner - point(box.left - world.left, box.top - world.top)
  if pPlace = #whereItBegan then sprite(spriteNum).loc = pReturn
end

on setRespawnPlace me, place
  pReturn = place
end

-- Without this answer, the behaviors that move the sprite would take it home.
on hasRespawnPlace me
  return TRUE
end

on resetGame me
  pReturn = pHome
  pLastGap = VOID
  sprite(spriteNum).loc = pHome
end

on reward me
  if ilk(pSound, #member) then sound(8).playOver(pSound)
  if pPoints <> 0 then
    gScore = gScore + pPoints
    sendAllSprites(#scoreChanged, gScore)
  end if
  if pLives <> 0 then
    if voidP(gLives) then gLives = 3
    gLives = max(gLives + pLives, 0)
    sendAllSprites(#livesChanged, gLives)
  end if
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pPlace] = [#comment: "Comes back:", #format: #symbol, #default: #alongTheTop, \
    #range: [#alongTheTop, #alongTheBottom, #alongTheLeft, #alongTheRight, #whereItBegan], \
    #help: "Along an edge, it is at a random place each time."]
  settings[#pEdge] = [#comment: "When it leaves by:", #format: #symbol, #default: #anyEdge, \
    #range: [#anyEdge, #bottom, #top, #left, #right]]
  settings[#pPoints] = [#comment: "Points:", #format: #integer, #default: 0, \
    #help: "Added to the score. A negative number takes points away."]
  settings[#pLives] = [#comment: "Lives:", #format: #integer, #default: 0, #range: [#min: -5, #max: 5], \
    #help: "Added to the lives: -1 loses one."]
  settings[#pSound] = [#comment: "Sound:", #format: #sound, #default: #none, \
    #help: "Played when it leaves the Stage."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #suits: ["Vector Motion"]]
end

on getBehaviorTooltip me
  return "Brings a sprite back at a random place when it leaves the Stage."
end

on getBehaviorDescription me
  return "When the sprite has left the Stage, it comes back at a random place along an edge, or where it began. " & \
    "Leaving can cost points or a life. It comes back the same way after Catchable, or any respawn message. " & \
    "Add Vector Motion for falling fruit."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Respawn at Edge on a sprite, such as an apple."
end
