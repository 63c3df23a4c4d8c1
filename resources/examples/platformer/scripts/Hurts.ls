-- Hurts the hero at a touch, unless it is stomped on.
-- Answers: bumped, respawn, resetGame, saveState, restoreState.
-- Sends: hurt, launch, isPlayer, caught, respawn, livesChanged, scoreChanged.

global gLives, gScore
property spriteNum
property pHero, pDamage, pCanBeStomped, pBounce, pPoints, pSound
property pBumper  -- the hero, if it has bumped this sprite since the last exitFrame
property pTruce   -- frames in which a touch does not count
property pPlayer, pIsGone

on bumped me, other
  if sprite(other).isOneOf(me.hero()) then pBumper = other
end

on exitFrame me
  other = max(touching(spriteNum, me.hero()), pBumper + 0)
  pBumper = 0
  pTruce = max(pTruce - 1, 0)
  if other = 0 or pTruce > 0 or not sprite(spriteNum).visible then exit
  if pCanBeStomped and sprite(other).walks and me.isStompedBy(other) then
    me.takeStomp(other)
  else if not sendSprite(other, #hurt, pDamage, spriteNum) then
    me.takeLife(other)
  end if
end

-- It goes by where the two were before their latest move, so that a fast fall counts too.
on isStompedBy me, other
  fall = sprite(other).lastMove.locV - sprite(spriteNum).lastMove.locV
  box = sprite(spriteNum).hitRect
  return fall > 0 and sprite(other).hitRect.bottom - fall <= box.top + box.height / 2
end

on takeStomp me, other
  pTruce = 8
  sendSprite(other, #launch, pBounce)
  if ilk(pSound, #member) then sound(8).playOver(pSound)
  gScore = gScore + pPoints
  sendAllSprites(#scoreChanged, gScore)
  if not sendSprite(spriteNum, #hurt, 1, other) then me.vanish()
end

-- For a hero that has no Health.
on takeLife me, other
  pTruce = 30
  sendSprite(other, #respawn)
  if voidP(gLives) then gLives = 3
  gLives = max(gLives - 1, 0)
  sendAllSprites(#livesChanged, gLives)
end

on vanish me
  sendSprite(spriteNum, #caught)
  if sprite(spriteNum).original <> spriteNum then return removeClone(spriteNum)
  pIsGone = TRUE
  sprite(spriteNum).visible = FALSE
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

on respawn me
  if pIsGone then sprite(spriteNum).visible = TRUE
  pIsGone = FALSE
end

on resetGame me
  me.respawn()
end

-- Being hidden belongs to the channel, so it would pass to the next sprite there.
on endSprite me
  me.respawn()
end

on saveState me, notes
  notes[#isStomped] = pIsGone
end

on restoreState me, notes
  me.respawn()
  if notes[#isStomped] then me.vanish()
end

on getPropertyDescriptionList me
  isFromTheSide = spritesWith("Top-Down").count = 0
  settings = [:]
  settings[#pHero] = [#comment: "Hurts:", #format: #player, #default: 0]
  settings[#pDamage] = [#comment: "Hit points:", #format: #integer, #default: 1, #range: [#min: 1, #max: 100], \
    #help: "A sprite without Health loses a life instead."]
  settings[#pCanBeStomped] = [#comment: "Can be stomped:", #format: #boolean, #default: isFromTheSide, \
    #help: "A hero who jumps defeats it by landing on it. Turn this off for spikes."]
  settings[#pBounce] = [#comment: "Bounce height:", #format: #integer, #default: 70, #range: [#min: 0, #max: 300], \
    #showWhen: [#pCanBeStomped: TRUE]]
  settings[#pPoints] = [#comment: "Points for a stomp:", #format: #integer, #default: 1, \
    #showWhen: [#pCanBeStomped: TRUE]]
  settings[#pSound] = [#comment: "Sound of a stomp:", #format: #sound, #default: "pop", \
    #showWhen: [#pCanBeStomped: TRUE]]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #suits: ["Beetle", "Bomb", "Enemy", "Patrol", "Chase"]]
end

on getBehaviorTooltip me
  return "Makes an enemy or a trap that hurts the hero."
end

on getBehaviorDescription me
  return "A touch of this sprite takes hit points from a sprite with Health, or else a life. Landing on top of it " & \
    "can defeat it instead, and bounces the hero up. Give it Health too if that should take several stomps."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame touches nothing. Drop Hurts on a sprite, such as an enemy."
end
