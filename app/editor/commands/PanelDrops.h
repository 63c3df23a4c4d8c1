#pragma once

namespace footlight::views {
class Document;
class Drops;
} // namespace footlight::views

namespace footlight::app {

class Workspace;

/// Lets a script be dropped on Script, a picture on Paint, and a behavior on the Inspector.
void addPanelDrops(views::Document& document, views::Drops& drops, Workspace& workspace);

} // namespace footlight::app
