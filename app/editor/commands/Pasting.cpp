#include "app/editor/commands/Pasting.h"

#include "app/editor/commands/ScoreEditing.h"
#include "model/media/MediaCache.h"
#include "views/document/Document.h"

#include <QButtonGroup>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QRadioButton>
#include <QVBoxLayout>

namespace footlight::app {

namespace {

/// One paste, which may have to wait for an answer.
struct PendingPaste {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::Pasting)

public:
    views::Document& document;
    media::MediaCache& media;
    int cast = 1;
    movie::Excerpt excerpt;
    movie::Origin origin = movie::Origin::SameMovie;
    Frame frame = 1;
    bool isRelative = false;

    void finish(movie::Crowding crowding) const
    {
        const movie::Movie movie = document.settledMovie();
        movie::PasteOptions options{crowding, isRelative, memberSizer(media)};
        options.cast = cast;
        if (crowding == movie::Crowding::InsertFrames)
            options.movieKeys = timeKeysOf(document, movie, media);
        if (excerpt.frames)
            options.sourceKeys = timeKeysOf(document, excerpt.source, media);
        const auto pasted = movie::pasteSpans(movie, excerpt, origin, frame, options);
        if (applyOutcome(document, isRelative ? tr("Paste Relative") : tr("Paste"), selecting(pasted)))
            document.setFrame(frame);
    }

    void ask(QWidget* window) const
    {
        using enum movie::Crowding;
        auto* dialog = new QDialog(window);
        dialog->setObjectName("pasteDialog");
        dialog->setWindowTitle(tr("Paste"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        auto* column = new QVBoxLayout(dialog);
        column->setSizeConstraint(QLayout::SetFixedSize);
        const movie::Period period = movie::pastedPeriod(excerpt, frame);
        column->addWidget(
            new QLabel(tr("Other spans are in the way in frames %1–%2.").arg(period.first).arg(period.last)));
        auto* choices = new QButtonGroup(dialog);
        const auto offer = [&](movie::Crowding crowding, const char* name, const QString& text) {
            auto* button = new QRadioButton(text);
            button->setObjectName(name);
            choices->addButton(button, static_cast<int>(crowding));
            column->addWidget(button);
        };
        offer(NextFreeChannels, "nextFree", tr("Use the &next free channels"));
        offer(Overwrite, "overwrite", tr("Over&write what is there"));
        offer(Truncate, "truncate", tr("&Truncate what is pasted to fit"));
        offer(InsertFrames, "insertFrames", tr("&Insert frames to make room"));
        const bool hasFreeChannels
            = static_cast<bool>(movie::pasteSpans(document.settledMovie(), excerpt, origin, frame));
        choices->button(static_cast<int>(NextFreeChannels))->setEnabled(hasFreeChannels);
        QAbstractButton* usual
            = choices->button(static_cast<int>(excerpt.frames || !hasFreeChannels ? InsertFrames : NextFreeChannels));
        usual->setChecked(true);
        usual->setFocus();
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        column->addSpacing(6);
        column->addWidget(buttons);
        QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
        QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
        QObject::connect(dialog, &QDialog::accepted, dialog, [paste = *this, choices] {
            paste.finish(static_cast<movie::Crowding>(choices->checkedId()));
        });
        dialog->open();
    }
};

} // namespace

void pasteClipboard(views::Document& document, media::MediaCache& media, int cast, QWidget* window,
                    const QUuid& movieIdentity, PasteStyle style)
{
    const movie::Movie movie = document.settle();
    const Result<HeldExcerpt> held = excerptOnClipboard();
    if (!held) {
        document.refuse(held.error());
        return;
    }
    const movie::Excerpt& excerpt = held->excerpt;
    const auto origin = held->movieIdentity == movieIdentity ? movie::Origin::SameMovie : movie::Origin::OtherMovie;
    if (excerpt.spans.empty() && !excerpt.frames) {
        const Result<movie::PastedMembers> pasted = movie::pasteMembers(movie, excerpt, origin, cast);
        applyOutcome(document, PendingPaste::tr("Paste"),
                     pasted ? selecting(pasted->movie, {.members = pasted->members}) : pasted.error());
        return;
    }
    PendingPaste paste{document, media, cast, excerpt, origin, document.frame(), style == PasteStyle::Relative};
    const std::vector<movie::Span> selected = movie::spansWithIds(movie, document.selection().spans);
    if (const auto frames = selectedFrames(document.selection()))
        paste.frame = paste.isRelative ? frames->last + 1 : frames->first;
    else if (paste.isRelative && !selected.empty())
        paste.frame = movie::periodOf(selected).last + 1;
    const bool goesUnasked = style == PasteStyle::OnStage && !excerpt.frames
                             && movie::spritesWithIds(excerpt.source, excerpt.spans).size() == excerpt.spans.size();
    if (!goesUnasked && movie::isCrowded(movie, excerpt, paste.frame))
        paste.ask(window);
    else
        paste.finish(movie::Crowding::NextFreeChannels);
}

} // namespace footlight::app
