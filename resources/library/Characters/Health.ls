-- Lets a sprite take some hits before it is defeated.
-- Answers: hurt, heal, defeat, crushed, respawn, resetGame, saveState, restoreState.
-- Sends: wasHurt, launch, isPlayer, caught, respawn, livesChanged, scoreChanged, the message that you choose.

global gLives, gScore
property spriteNum
property pMost, pSafeFrames, pKnockback, pShowsBar, pBar, pFate, pPoints, pMessage, pSound
property pHealth
property pSafety    -- frames in which nothing can hurt it
property pPush      -- pixels per frame, as a point
property pBlend     -- its own opacity
property pBarWidth  -- that of the chosen bar, when it is full
property pIsGone

on beginSprite me
  pBlend = sprite(spriteNum).blend
  me.respawn()
end

on parametersChanged me
  me.setHealth(pHealth)
end

-- Being hidden belongs to the channel, so it would pass to the next sprite there.
on endSprite me
  me.respawn()
  sprite(spriteNum).gauge = VOID
end

on setHealth me, amount
  pHealth = min(max(amount, 0), pMost)
  sprite(spriteNum).gauge = VOID
  if pShowsBar and pBar = 0 then sprite(spriteNum).gauge = float(pHealth) / pMost
  if not pShowsBar or pBar = 0 then exit
  bar = sprite(pBar)
  if voidP(pBarWidth) then pBarWidth = bar.width
  bar.scrollRate = point(0, 0)
  bar.rect = rect(bar.left, bar.top, bar.left + pBarWidth * pHealth / pMost, bar.bottom)
end

on exitFrame me
  body = sprite(spriteNum)
  if not body.visible then exit
  if pSafety > 0 then
    pSafety = pSafety - 1
    body.blend = pBlend / (1 + 2 * (pSafety / 3 mod 2))
  end if
  if abs(pPush.locH) + abs(pPush.locV) > 0.5 then
    body.stepBy(pPush)
    pPush = pPush * 0.8
  end if
  if body.surfaceIn(body.hitRect, #hurting) > 0 then me.hurt()
end

-- TRUE tells the sender that the sprite has Health.
on hurt me, amount, source
  if pSafety > 0 or not sprite(spriteNum).visible then return TRUE
  if voidP(amount) then amount = 1
  if amount >= pHealth then return me.defeat()
  me.setHealth(pHealth - amount)
  me.flinch()
  way = point(2 * sprite(spriteNum).flipH - 1, 0)
  if source > 0 then way = me.middleOf(spriteNum) - me.middleOf(source)
  if sprite(spriteNum).walks then way = point(2 * (way.locH > 0) - 1, 0)
  pPush = way * (pKnockback / max(sqrt(power(way.locH, 2) + power(way.locV, 2)), 1.0))
  if pKnockback > 0 then sendSprite(spriteNum, #launch, 3 * pKnockback)
  return TRUE
end

on flinch me
  pSafety = pSafeFrames
  if ilk(pSound, #member) then sound(8).playOver(pSound)
  sendSprite(spriteNum, #wasHurt)
end

on middleOf me, other
  box = sprite(other).hitRect
  return point(box.left + box.right, box.top + box.bottom) / 2
end

on heal me, amount
  if voidP(amount) then amount = 1
  me.setHealth(pHealth + amount)
end

on crushed me
  me.defeat()
end

on defeat me
  if pIsGone then return TRUE
  me.setHealth(0)
  me.flinch()
  gScore = gScore + pPoints
  sendAllSprites(#scoreChanged, gScore)
  if pFate = #losesALife or (pFate = #automatic and sendSprite(spriteNum, #isPlayer)) then
    me.loseLife()
  else
    me.vanish()
  end if
  if symbolP(pMessage) then sendAllSprites(pMessage)
  return TRUE
end

on loseLife me
  sendSprite(spriteNum, #respawn)
  pSafety = pSafeFrames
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

on respawn me
  if pIsGone then sprite(spriteNum).visible = TRUE
  if pSafety > 0 then sprite(spriteNum).blend = pBlend
  pIsGone = FALSE
  pSafety = 0
  pPush = point(0, 0)
  me.setHealth(pMost)
end

on resetGame me
  me.respawn()
end

on saveState me, notes
  notes[#health] = pHealth
end

on restoreState me, notes
  me.respawn()
  if voidP(notes[#health]) then exit
  me.setHealth(notes[#health])
  if pHealth = 0 then me.vanish()
end

on getPropertyDescriptionList me
  settings = [:]
  settings[#pMost] = [#comment: "Hit points:", #format: #integer, #default: 3, #range: [#min: 1, #max: 100]]
  settings[#pSafeFrames] = [#comment: "Safe frames after a hit:", #format: #integer, #default: 45, \
    #range: [#min: 0, #max: 150], #help: "It blinks meanwhile."]
  settings[#pKnockback] = [#comment: "Knockback:", #format: #integer, #default: 10, #range: [#min: 0, #max: 30], \
    #help: "How hard a hit throws it back."]
  settings[#pShowsBar] = [#comment: "Show a bar:", #format: #boolean, #default: TRUE]
  settings[#pBar] = [#comment: "Your own bar:", #format: #sprite, #default: 0, #showWhen: [#pShowsBar: TRUE], \
    #help: "A sprite that shrinks, and stays on the screen. With none, a bar floats over this one."]
  settings[#pFate] = [#comment: "With none left it:", #format: #symbol, #default: #automatic, \
    #range: [#automatic, #losesALife, #vanishes], \
    #help: "Automatic costs the player's sprite a life, and makes any other vanish."]
  settings[#pPoints] = [#comment: "Points then:", #format: #integer, #default: 0, #help: "Added to the score."]
  settings[#pMessage] = [#comment: "And sends:", #format: #message, #default: VOID, #help: "To every sprite."]
  settings[#pSound] = [#comment: "Sound:", #format: #sound, #default: #none, #help: "Played at each hit."]
  return settings
end

on getDropHints me
  return [#suits: ["Hero", "Platformer", "Top-Down"]]
end

on getBehaviorTooltip me
  return "Gives a sprite hit points and a health bar."
end

on getBehaviorDescription me
  return "Sprites with Hurts, and hurting tiles, take hit points away. A hit knocks it back and leaves it safe for " & \
    "a moment. With none left, or when it is crushed, the hero loses a life and comes back, and an enemy " & \
    "vanishes. The message heal gives a point back."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot be hurt. Drop Health on a sprite, such as the hero."
end
