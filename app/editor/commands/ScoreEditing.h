#pragma once

#include "model/movie/score/FrameEdits.h"
#include "model/movie/score/ScoreEdits.h"
#include "views/document/Selection.h"
#include "views/form/Subject.h"

#include <QString>

class QWidget;

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {
class Document;
}

namespace footlight::runtime {
class MediaSource;
}

/// What the commands that edit the score share.
namespace footlight::app {

movie::MemberSizer memberSizer(runtime::MediaSource& media);

/// Asks each behavior in the score which of its parameters are frames or markers.
movie::TimeKeys timeKeysOf(const views::Document& document, const movie::Movie& movie, runtime::MediaSource& media);

/// The frames picked in the ruler, if any.
std::optional<movie::Period> selectedFrames(const views::Selection& selection);

/// A movie after an edit, with what to select in it.
struct Outcome {
    movie::Movie movie;
    views::Selection selection;
};

Result<Outcome> selecting(const Result<movie::Movie>& edited, views::Selection selection);
Result<Outcome> selecting(const Result<movie::Placed>& placed);

/// One undo step, or a refusal.
bool applyOutcome(views::Document& document, const QString& title, const Result<Outcome>& outcome);

/// Puts a copy of the frames straight after them, and the playhead at its start.
void duplicateFrames(views::Document& document, media::MediaCache& media, const QString& title, movie::Period frames);

/// A command that needs a few values first.
struct Inquiry {
    const char* name = nullptr; ///< The dialog's object name.
    QString title; ///< Of the dialog and the undo step.
    QString heading;
    QString note;
    std::vector<PropertySpec> specs; ///< Their defaults are the first values.
    /// Takes the movie as it was before the dialog, and a value for each spec.
    std::function<Result<Outcome>(const movie::Movie&, const views::Values&)> edit;
};

/// Opens a dialog that shows the edit's outcome as the values change. If the first values fail, it says why instead.
void inquire(views::Document& document, media::MediaCache& media, QWidget* window, Inquiry inquiry);

} // namespace footlight::app
