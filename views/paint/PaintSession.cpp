#include "views/paint/PaintSession.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/media/SvgTree.h"
#include "views/document/Document.h"
#include "views/paint/PictureEdits.h"

#include <algorithm>
#include <utility>

namespace footlight::views {

PaintSession::PaintSession(Document& document, media::MediaCache& media, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_media(media)
{
    m_previewDelay.setSingleShot(true);
    connect(&m_previewDelay, &QTimer::timeout, this, &PaintSession::previewDraft);
    connect(&document, &Document::changed, this, &PaintSession::followChange);
    connect(&document, &Document::selectionChanged, this, &PaintSession::followSelection);
    connect(&document, &Document::wasReset, this, [this] { open({}); });
    connect(&document, &Document::gestureCancelled, this, [this] {
        m_previewDelay.stop();
        if (m_before) {
            m_art = *std::exchange(m_before, std::nullopt);
            emit changed();
        }
    });
}

const movie::Movie& PaintSession::movie() const
{
    return m_before ? m_document.settledMovie() : m_document.movie();
}

const movie::Member* PaintSession::member() const
{
    const movie::Member* found = movie().member(m_member);
    return found && found->as<movie::Bitmap>() ? found : nullptr;
}

void PaintSession::open(MemberId member)
{
    if (member == m_member)
        return;
    cancel();
    m_member = member;
    load();
}

void PaintSession::setAwake(bool isAwake)
{
    cancel();
    if (std::exchange(m_isAwake, isAwake) != isAwake)
        load();
}

QString PaintSession::notice() const
{
    if (!m_source || !member() || m_source->drawn)
        return {};
    if (!m_problem.isEmpty())
        return tr("This picture cannot be painted: %1.").arg(m_problem);
    QStringList notes;
    const std::string& bytes = *m_source->file.bytes;
    if (!bytes.starts_with("\x89PNG")) {
        notes << (media::isSvg(media::borrowedBytes(bytes))
                      ? tr("Painting turns this SVG drawing into PNG pixels, which blur when enlarged.")
                      : tr("Painting turns this picture into a PNG, which may take more room."));
    }
    if (!member()->link.empty())
        notes << tr("Painting ends its link to “%1”, and leaves that file as it is.")
                     .arg(QString::fromStdString(member()->link));
    return notes.join(u' ');
}

void PaintSession::select(PaintSelection selection)
{
    m_art.selection = std::move(selection);
    emit changed();
}

void PaintSession::apply(const QString& title, const Result<Artwork>& edited)
{
    if (!edited) {
        m_document.apply(title, edited.error());
    } else if (canPaint()) {
        begin();
        m_art = *edited;
        commit(title);
    }
}

void PaintSession::begin()
{
    m_document.beginGesture();
    m_before = m_art;
}

void PaintSession::showDraft()
{
    // The stage is sent the whole picture, so a large one is sent less often.
    constexpr int pixelsPerMillisecond = 40'000;
    if (!m_previewDelay.isActive())
        m_previewDelay.start(std::max(16, m_art.image.width() * m_art.image.height() / pixelsPerMillisecond));
    emit draftChanged();
}

void PaintSession::commit(const QString& title)
{
    if (!m_before)
        return;
    m_previewDelay.stop();
    movie::Member stored
        = m_art.image == m_before->image ? withRegPoint(*member(), m_art) : withPixelsStored(*member(), m_art);
    m_source = *stored.as<movie::Bitmap>();
    m_document.preview(withPicture(movie(), std::move(stored), m_before->image.size(), m_art.image.size()));
    m_before.reset();
    const int steps = m_document.history().index();
    m_document.commitGesture(title);
    m_lastStep = m_document.history().index() > steps ? steps + 1 : 0;
    emit changed();
}

void PaintSession::cancel()
{
    if (m_before)
        m_document.cancelGesture();
}

void PaintSession::takeBackGesture()
{
    if (m_lastStep > 0 && std::exchange(m_lastStep, 0) == m_document.history().index())
        m_document.undo();
}

void PaintSession::followChange(const movie::Diff& diff)
{
    if (m_before || diff.members.empty() || !m_isAwake)
        return;
    if (member() && m_source == *member()->as<movie::Bitmap>())
        emit changed();
    else
        load();
}

void PaintSession::followSelection()
{
    const Selection& selection = m_document.selection();
    MemberId chosen;
    if (selection.members.size() == 1)
        chosen = selection.members.front();
    else if (const movie::Span* span = selection.spans.size() == 1 ? movie().span(selection.spans.front()) : nullptr;
             span && span->isSprite())
        chosen = span->memberAt(m_document.frame());
    if (const movie::Member* found = movie().member(chosen); found && found->as<movie::Bitmap>())
        open(chosen);
}

void PaintSession::load()
{
    m_art = {};
    m_source.reset();
    m_problem.clear();
    if (const movie::Member* picture = m_isAwake ? member() : nullptr) {
        m_source = *picture->as<movie::Bitmap>();
        m_problem = QString::fromStdString(m_media.problem(*picture).value_or(""));
        if (m_problem.isEmpty()) {
            const Size size = m_media.naturalSize(*picture);
            m_art.image = m_media.image(*m_source, size).convertToFormat(Artwork::format);
            // The cache keeps large drawings at less than their own size.
            m_art.image = m_art.image.scaled(size.width, size.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            m_art.image.setDevicePixelRatio(1);
        }
        if (m_source->regPoint)
            m_art.chosenRegPoint = QPoint(m_source->regPoint->x, m_source->regPoint->y);
    }
    emit changed();
}

void PaintSession::previewDraft()
{
    if (!m_before)
        return;
    const bool isRepainted = m_art.image.cacheKey() != m_before->image.cacheKey();
    m_document.preview(
        movie().withMember(isRepainted ? withPixelsShown(*member(), m_art) : withRegPoint(*member(), m_art)));
}

} // namespace footlight::views
