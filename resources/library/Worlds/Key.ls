-- Keeps a door or a gate locked until the hero has picked this up.
-- Answers: keepsLocked, resetGame, saveState, restoreState. Sends: keepsLocked, caught, isPlayer.

property spriteNum
property pLock, pHero, pSound, pGateSound
property pIsTaken, pPlayer
property pOpened  -- the gate that it has taken away

on exitFrame me
  if me.hero() = 0 then exit
  if pIsTaken then
    if me.canOpenGate() then
      me.openGate()
      if ilk(pGateSound, #member) then sound(5).playOver(pGateSound)
    end if
  else if touching(spriteNum, me.hero()) > 0 then
    if ilk(pSound, #member) then sound(4).playOver(pSound)
    sendSprite(spriteNum, #caught)
    pIsTaken = TRUE
  end if
end

-- It stays for the rest of the frame in which it is touched, so that every other behavior sees that touch too.
on prepareFrame me
  if pIsTaken then sprite(spriteNum).visible = FALSE
end

on keepsLocked me, lock
  return lock = pLock and not pIsTaken
end

-- A Door asks for itself. A Solid gate is never overlapped, so to stand against it is enough.
on canOpenGate me
  if pLock < 1 or not sprite(pLock).visible then return FALSE
  reached = intersect(inflate(sprite(me.hero()).hitRect, 2, 2), sprite(pLock).hitRect)
  if reached.width = 0 or spritesWith("Door").getPos(pLock) > 0 then return FALSE
  repeat with other in spritesWith(#keepsLocked)
    if sendSprite(other, #keepsLocked, pLock) then return FALSE
  end repeat
  return TRUE
end

on openGate me
  pOpened = pLock
  sprite(pOpened).visible = FALSE
end

on resetGame me
  if pIsTaken then sprite(spriteNum).visible = TRUE
  if pOpened > 0 then sprite(pOpened).visible = TRUE
  pIsTaken = FALSE
  pOpened = 0
end

-- Being hidden belongs to the channel, so it would pass to the next sprite there.
on endSprite me
  me.resetGame()
end

on saveState me, notes
  notes[#isKeyTaken] = pIsTaken = TRUE
  notes[#isGateOpen] = pOpened > 0
end

on restoreState me, notes
  me.resetGame()
  pIsTaken = notes[#isKeyTaken] = TRUE
  me.prepareFrame()
  if notes[#isGateOpen] and pLock > 0 then me.openGate()
end

-- The chosen sprite, or else the one that the player steers, or 0.
on hero me
  if pHero > 0 then return pHero
  if sprite(pPlayer + 0).memberNum > 0 and pPlayer > 0 then return pPlayer
  players = spritesWith(#isPlayer)
  players.add(0)
  pPlayer = players[1]
  return pPlayer
end

on getPropertyDescriptionList me
  doors = spritesWith("Door")
  doors.add(0)
  settings = [:]
  settings[#pLock] = [#comment: "Unlocks:", #format: #sprite, #default: doors[1], #required: TRUE, \
    #help: "A Door, or any other sprite as a gate. Make a gate Solid, so that it bars the way."]
  settings[#pHero] = [#comment: "Picked up by:", #format: #player, #default: 0]
  settings[#pSound] = [#comment: "Sound:", #format: #sound, #default: "clink"]
  settings[#pGateSound] = [#comment: "Sound of a gate:", #format: #sound, #default: #none]
  return settings
end

on getProblem me
  if spritesWith("Door").getPos(pLock) = 0 or spritesWith(#isLocked).getPos(pLock) > 0 then exit
  return [#text: "Its Door is of an older kind, which has no lock. Choose Modify > Update Behaviors from Library."]
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: "Golden Key"], #suits: ["Key"]]
end

on getBehaviorTooltip me
  return "Locks a door or a gate until the hero has picked this up."
end

on getBehaviorDescription me
  return "The hero picks this sprite up at a touch. Until then its Door is locked. It can unlock any other sprite " & \
    "instead, such as a Solid gate in a maze, which vanishes when the hero comes to it. A lock with several " & \
    "keys needs them all. A key belongs to its scene, and is back in its place when the scene begins again."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot be picked up. Drop Key on a sprite, such as the Golden Key."
end
