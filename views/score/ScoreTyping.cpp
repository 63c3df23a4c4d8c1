#include "views/score/ScoreTyping.h"

#include "model/media/MediaCache.h"
#include "model/movie/score/ChannelEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "model/runtime/probe/Probe.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"

#include <QKeyEvent>
#include <QToolTip>

namespace footlight::views {

ScoreTyping::ScoreTyping(Document& document, media::MediaCache& media, QWidget* parent)
    : QLineEdit(parent)
    , m_document(document)
    , m_media(media)
{
    setObjectName("scoreName");
    hide();
    connect(&document, &Document::typingMustFinish, this, &ScoreTyping::finish);
    connect(&document, &Document::wasReset, this, [this] { end(false, false); });
}

void ScoreTyping::nameMarker(Frame frame, const QRect& place, const QString& suggestion)
{
    finish();
    if (const movie::Marker* marker = movie::markerOn(m_document.movie(), frame)) {
        begin(tr("Rename Marker"), place, QString::fromStdString(marker->name), tr("Marker name"),
              [this, frame](const movie::Movie& movie, const std::string& name) {
                  return withMarkerRenamed(movie, frame, name);
              });
        return;
    }
    begin(tr("Add Marker"), place, suggestion, tr("Marker name"),
          [frame](const movie::Movie& movie, const std::string& name) {
              return name.empty() ? Result<movie::Movie>(movie) : movie::addMarker(movie, frame, name);
          });
}

void ScoreTyping::nameChannel(Channel channel, const QRect& place)
{
    finish();
    begin(tr("Name Channel"), place, QString::fromStdString(m_document.movie().score().channelSettings(channel).name),
          tr("Channel name"), [channel](const movie::Movie& movie, const std::string& name) {
              return movie::changeChannel(movie, channel, [&](movie::ChannelSettings& each) { each.name = name; });
          });
}

void ScoreTyping::finish()
{
    end(true, false);
}

void ScoreTyping::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        end(true, true);
    else if (event->key() == Qt::Key_Escape)
        end(false, false);
    else
        QLineEdit::keyPressEvent(event);
    // A key that the box has no use for must not move spans in the score behind it.
    event->accept();
}

void ScoreTyping::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        finish();
}

void ScoreTyping::begin(const QString& title, const QRect& place, const QString& text, const QString& prompt, Edit edit)
{
    m_title = title;
    m_edit = std::move(edit);
    setAccessibleName(prompt);
    setPlaceholderText(prompt);
    setText(text);
    selectAll();
    setGeometry(place);
    show();
    raise();
    setFocus();
}

void ScoreTyping::end(bool keeps, bool mayStay)
{
    if (!m_edit)
        return;
    const movie::Movie& before = m_document.settledMovie();
    const Result<movie::Movie> edited = keeps ? m_edit(before, text().simplified().toStdString()) : before;
    if (!edited && mayStay) {
        QToolTip::showText(mapToGlobal(QPoint(0, height() / 2)),
                           plainToolTip(QString::fromStdString(edited.error().message)), this);
        selectAll();
    } else {
        m_edit = nullptr;
        QToolTip::hideText();
        if (hasFocus())
            parentWidget()->setFocus();
        hide();
    }
    if (keeps)
        m_document.apply(m_title, edited);
}

Result<movie::Movie> ScoreTyping::withMarkerRenamed(const movie::Movie& movie, Frame frame,
                                                    const std::string& name) const
{
    using Parameters = std::optional<std::vector<movie::Parameter>>;
    return movie::renameMarker(movie, frame, name, [&](MemberId script, const movie::Span& on) -> Parameters {
        if (!movie.member(script))
            return std::nullopt;
        const auto described = m_document.behaviors().describe(movie, m_media, script, {on.channel, on.start});
        if (!described.errors.empty() && described.parameters.empty())
            return std::nullopt;
        std::vector<movie::Parameter> markers;
        for (const PropertySpec& spec : described.parameters) {
            if (spec.kind == PropertyKind::Marker)
                markers.push_back({spec.key, spec.defaultValue});
        }
        return markers;
    });
}

} // namespace footlight::views
