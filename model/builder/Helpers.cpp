#include "model/builder/Helpers.h"

namespace footlight::builder {

namespace {

constexpr Helper allHelpers[] = {
    {"beginsToTouch", R"(on beginsToTouch me, other, rule
  -- True once for each contact with the other sprite or a clone of it, however long that lasts.
  if other = 0 then return FALSE
  if voidP(pContacts) then pContacts = [:]
  if voidP(pContacts[rule]) then pContacts[rule] = [#held: [], #bumps: [], #waiting: []]
  earlier = pContacts[rule]
  pContacts[rule] = [#other: other, #held: [], #bumps: [], #waiting: []]
  seen = []
  if touching(spriteNum, other) > 0 then
    candidates = sprite(other).clones
    candidates.add(other)
    repeat with candidate in candidates
      if touching(spriteNum, candidate) = candidate then seen.add(candidate)
    end repeat
  end if
  found = [seen, earlier[#bumps]]
  if sprite(spriteNum).visible then found.add(earlier[#waiting])
  newcomer = 0
  repeat with candidates in found
    repeat with candidate in candidates
      if earlier[#held].getPos(candidate) = 0 and newcomer = 0 then newcomer = candidate
      if earlier[#held].getPos(candidate) > 0 or candidate = newcomer then
        pContacts[rule][#held].add(candidate)
      else
        pContacts[rule][#waiting].add(candidate)  -- one at a time; this one counts in the next frame
      end if
    end repeat
  end repeat
  if newcomer = 0 then return FALSE
  pTouched = newcomer
  if seen.getPos(newcomer) > 0 then
    -- Either may be gone before the other behaviors of the two have looked.
    sendSprite(newcomer, #bumped, spriteNum)
    sendSprite(spriteNum, #bumped, newcomer)
  end if
  return TRUE
end)",
     R"(on beginsToTouch me, other, rule
  -- True once for each contact with the other sprite or a clone of it, however long that lasts.
  if other = 0 then return FALSE
  if voidP(pContacts) then pContacts = [:]
  if voidP(pContacts[rule]) then pContacts[rule] = []
  earlier = pContacts[rule]
  pContacts[rule] = []
  candidates = sprite(other).clones
  candidates.add(other)
  isNew = FALSE
  repeat with candidate in candidates
    if touching(spriteNum, candidate) <> candidate then next repeat
    if earlier.getPos(candidate) = 0 then
      if isNew then next repeat  -- one at a time; this one counts in the next frame
      isNew = TRUE
      pTouched = candidate
    end if
    pContacts[rule].add(candidate)
  end repeat
  return isNew
end)"},
    {"isTimeAgain", R"(on isTimeAgain me, interval, rule
  -- Counts real seconds, at any tempo.
  if voidP(pTimes) then pTimes = [:]
  if voidP(pTimes[rule]) then pTimes[rule] = the milliseconds
  due = pTimes[rule] + interval * 1000
  if the milliseconds < due then return FALSE
  pTimes[rule] = max(due, the milliseconds - interval * 1000)
  return TRUE
end)"},
    {"playSound", R"(on playSound me, chosen
  if ilk(chosen, #member) then sound(8).playOver(chosen)
end)",
     R"(on playSound me, chosen
  if not ilk(chosen, #member) then exit
  if soundBusy(8) and not soundBusy(7) then
    sound(7).play(chosen)
  else
    sound(8).play(chosen)
  end if
end)"},
    {"setScore", R"(on setScore me, amount
  gScore = amount
  sendAllSprites(#scoreChanged, gScore)
end)"},
    {"setLives", R"(on setLives me, amount
  gLives = max(amount, 0)
  sendAllSprites(#livesChanged, gLives)
end)"},
    {"livesLeft", R"(on livesLeft me
  if voidP(gLives) then gLives = 3
  return gLives
end)"},
    {"leaveStage", R"(on leaveStage me
  -- Only a clone can be taken away. A sprite of the Score hides instead.
  if sprite(spriteNum).original = spriteNum then
    sprite(spriteNum).visible = FALSE
  else
    removeClone(spriteNum)
  end if
end)"},
    {"tellAll", R"(on tellAll me, what
  if symbolP(what) then sendAllSprites(what)
end)"},
    {"tellSprite", R"(on tellSprite me, other, what
  if other > 0 and symbolP(what) then sendSprite(other, what)
end)"},
    {"randomFrom", R"(on randomFrom me, first, last
  -- Whole numbers give a whole number.
  if integerP(first) and integerP(last) then return min(first, last) + random(abs(last - first) + 1) - 1
  return first + (last - first) * (random(10001) - 1) / 10000.0
end)"},
    {"quotient", R"(on quotient me, dividend, divisor
  if divisor = 0 then return 0
  return (dividend + 0.0) / divisor
end)"},
    {"wordsOf", R"(on wordsOf me, other
  if [#text, #field, #button].getPos(sprite(other).member.type) = 0 then return EMPTY
  return sprite(other).member.text
end)"},
    {"variableOf", R"(on variableOf me, other, key
  return sprite(other).variables[key]
end)"},
    {"memberNamed", R"(on memberNamed me, wanted
  if the number of member wanted > 0 then return member(wanted)
end)"},
    {"useTransition", R"(on useTransition me, style, interval
  styles = [#dissolve: 51, #wipeLeft: 2, #wipeRight: 1, #wipeUp: 4, #wipeDown: 3, #pushLeft: 11, #pushRight: 12, \
    #centerOut: 9, #edgesIn: 10, #blinds: 37, #checkerboard: 38]
  puppetTransition(styles[style], integer(interval * 4))
end)"},
    {"waitForClick", R"(on waitForClick me
  updateStage
  repeat while the mouseDown
  end repeat
  repeat while not the mouseDown
  end repeat
end)"},
    {"waitForKey", R"(on waitForKey me
  updateStage
  repeat while the keyPressed <> EMPTY
  end repeat
  repeat while the keyPressed = EMPTY
  end repeat
end)"},
    {"waitSeconds", R"(on waitSeconds me, interval
  updateStage
  due = the milliseconds + interval * 1000
  repeat while the milliseconds < due
  end repeat
end)"},
};

} // namespace

std::span<const Helper> helpers()
{
    return allHelpers;
}

} // namespace footlight::builder
