#pragma once

#include <span>
#include <string_view>

/// The fixed Lingo that phrases lean on. A script gets only the pieces that it uses.
namespace footlight::builder {

struct Helper {
    std::string_view name;
    std::string_view text; ///< The whole handler.
    /// As version 1 movies hold it, where that differs. It is read as this helper, and written anew.
    std::string_view versionOneText;
};

/// Each uses only those after it.
std::span<const Helper> helpers();

/// A line that a handler needs whenever the script has `cause` in it.
struct Chore {
    std::string_view cause;
    std::string_view handler;
    std::string_view line;
};

inline constexpr Chore chores[] = {
    {"pHome", "beginSprite", "pHome = sprite(spriteNum).loc  -- where it began"},
    {"sprite(spriteNum).visible = FALSE", "endSprite",
     "sprite(spriteNum).visible = TRUE  -- for the next sprite in this channel"},
};

inline constexpr std::string_view helperGlobals[] = {"gScore", "gLives"};
inline constexpr std::string_view helperProperties[] = {"spriteNum", "pHome", "pContacts", "pTouched", "pTimes"};

inline constexpr std::string_view headline
    = "-- Made from menus. Edit Rules in the Inspector opens it again, and keeps what you type here.";

/// It goes with `beginsToTouch`, unless the script has its own handler of this name.
inline constexpr Helper bumpListener{"bumped", R"(on bumped me, other
  if not listP(pContacts) or not sprite(spriteNum).visible then exit
  repeat with contact in pContacts
    if sprite(other).isOneOf(contact[#other]) then contact[#bumps].add(other)
  end repeat
end)"};

inline constexpr std::string_view attachAnywhere = "on isOKToAttach me, spriteType, channel\n  return TRUE\nend";
inline constexpr std::string_view attachToSprites
    = "on isOKToAttach me, spriteType, channel\n  return spriteType = #graphic\nend";
inline constexpr std::string_view refusalOfFrames = "on getRefusalReason me, spriteType, channel\n  return \"These "
                                                    "rules are about a sprite. Drop the behavior on one.\"\nend";

} // namespace footlight::builder
