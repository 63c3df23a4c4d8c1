#pragma once

namespace footlight::tests {

/// Prints whether Right and Jump are held, at first and at each change.
inline constexpr char controlsScript[] = "global gHeld\n"
                                         "on exitFrame\n"
                                         "  now = [controlHeld(\"Right\"), controlHeld(\"Jump\")]\n"
                                         "  if string(now) <> gHeld then put now\n"
                                         "  gHeld = string(now)\n"
                                         "end";

} // namespace footlight::tests
