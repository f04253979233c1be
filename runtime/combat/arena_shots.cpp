// The Arena's shots: how the tower aims and fires them, and what they meet within a tick.

#include "combat/arena.h"

namespace assay {
namespace {

/// Copies of copies multiply, and long before the limit on entities a tick of them would take seconds.
constexpr std::size_t mostShotsToFork = 10'000;

/// The first moment, as a share of `motion`, at which a point that starts at `offset` is within `reach` of the origin.
/// If there is none, the result is above 1. That saves the branches, which no predictor gets right.
double firstTouch(Vec2 offset, Vec2 motion, double reach)
{
    const double excess = squaredLength(offset) - reach * reach;
    const double outside = (excess + std::abs(excess)) / 2;
    const double closing = -dot(offset, motion);
    const double discriminant = closing * closing - squaredLength(motion) * outside;
    const double approach = std::max(std::numeric_limits<double>::min(), closing + std::sqrt(std::abs(discriminant)));
    const double twoIfItMisses = 1 - std::copysign(1.0, discriminant);
    return outside / approach + twoIfItMisses;
}

/// How many ticks pass before a point that moves by `step` in each leaves the span from 0 to `size`.
double ticksToWall(double position, double step, double size)
{
    if (step == 0)
        return std::numeric_limits<double>::infinity();
    return std::max(((step > 0 ? size : 0) - position) / step, 0.0);
}

Vec2 motionBetween(const Body& body, double startTime, double endTime)
{
    return body.velocity * (secondsPerTick * (endTime - startTime));
}

bool isOnCourse(const Body& body, Vec2 position, Vec2 velocity)
{
    return body.position == position && body.velocity == velocity;
}

} // namespace

void Arena::aimAndFire()
{
    if (m_tower.cooldownTicks > 0)
        m_tower.cooldownTicks -= 1;
    if (m_tower.cooldownTicks > 0 || m_tower.shotsPerSecond <= 0)
        return;
    const EntityId target = nearestEnemy(m_tower.position, m_tower.range);
    if (!target) {
        m_tower.cooldownTicks = 0;
        return;
    }
    // Aim at where the enemy will be when the shot arrives. Each round refines the last one's flight time.
    const Vec2 offset = m_world.find<Body>(target)->position - m_tower.position;
    const Vec2 stepPerDistance = m_world.find<Enemy>(target)->lastStep * (ticksPerSecond / m_content->tower.shotSpeed);
    Vec2 meeting = offset;
    for (int round = 0; round < 3 && squaredLength(stepPerDistance) < 1; ++round)
        meeting = offset + stepPerDistance * length(meeting);

    m_tower.aim = normalized(meeting);
    m_tower.cooldownTicks += ticksPerSecond / m_tower.shotsPerSecond;
    fire(m_tower.position, m_tower.aim);
}

void Arena::fire(Vec2 position, Vec2 direction)
{
    queueSpawn([=](Arena& arena) { arena.launch(position, direction); });
}

void Arena::forkShot(EntityId shot, Vec2 velocity)
{
    if (m_world.count<Projectile>() + m_forks.size() >= mostShotsToFork)
        return noteLimit("{} shots were in flight at tick {}, so further copies were left out", mostShotsToFork);
    if (!hasRoom())
        return;
    ++m_queuedSpawns;
    m_forks.push_back({shot, velocity});
}

/// Each fire hook runs on every shot that the hooks before it made, but not on those that it makes itself.
void Arena::launch(Vec2 position, Vec2 direction)
{
    const TowerSettings& settings = m_content->tower;
    const Body body{clampedToWalls(position), normalized(direction) * settings.shotSpeed, settings.shotRadius};
    const Projectile shot{
        .birthTick = m_tick, .lifetimeTicks = settings.shotLifetimeTicks, .source = {Source::Side::Tower}};
    m_volley.assign(1, m_world.create(body, shot, m_store.add(m_tower.shot)));
    if ((m_tower.shot.hooks & maskOf(Hook::Fire)) == 0)
        return;

    std::size_t firstSlot = 0;
    forEachBehaviour(std::span(m_tower.shot.slots), [&](BehaviourHeader, std::span<double> values) {
        for (const EntityId id : m_volley) {
            HookCall call = callFor(id, *m_world.find<Body>(id), *m_world.find<Projectile>(id));
            runHooks(Hook::Fire, m_store.slots(*m_world.find<Behaviours>(id)).subspan(firstSlot, values.size() + 1),
                     call);
        }
        makeForks();
        firstSlot += values.size() + 1;
    });
}

void Arena::makeForks()
{
    for (const auto& [original, velocity] : m_forks) {
        const auto* shot = m_world.find<Projectile>(original);
        if (!shot)
            continue;
        Body body = *m_world.find<Body>(original);
        body.velocity = velocity;
        const Behaviours& behaviours = *m_world.find<Behaviours>(original);
        m_volley.push_back(m_world.create(body, *shot, m_store.add(m_store.slots(behaviours), behaviours.hooks)));
    }
    m_queuedSpawns -= m_forks.size();
    m_forks.clear();
}

HookCall Arena::callFor(EntityId id, Body& body, Projectile& shot)
{
    HookCall call(*this, shot.source, id, &body);
    call.shot = &shot;
    return call;
}

[[gnu::flatten]] void Arena::moveShots()
{
    eachPrepared<Body, Projectile, const Behaviours>(
        [&](auto bodies, auto /*shots*/, auto behaviours) {
            prefetchBehaviours(behaviours);
            prefetchSurroundings(bodies);
        },
        [&](EntityId id, Body& body, Projectile& shot, const Behaviours& behaviours) {
            HookCall call = callFor(id, body, shot);
            runHooks(Hook::Tick, behaviours, call);
            if (!fly(call, behaviours) || m_tick + 1 - shot.birthTick >= shot.lifetimeTicks)
                despawn(id);
        });
}

/// Flies a straight leg to each wall that the shot meets in this tick. False if the shot has ended.
bool Arena::fly(HookCall& call, const Behaviours& behaviours)
{
    constexpr int mostLegs = 8;
    Body& body = *call.body;
    double time = 0;
    for (int leg = 0; leg < mostLegs; ++leg) {
        const Vec2 step = body.velocity * secondsPerTick;
        const Vec2 end = body.position + step * (1 - time);
        if (clampedToWalls(end) == end)
            return strikeAlong(call, behaviours, time, 1);

        const Vec2 toWall{ticksToWall(body.position.x, step.x, size().x),
                          ticksToWall(body.position.y, step.y, size().y)};
        const double wallTime = std::min(time + std::min(toWall.x, toWall.y), 1.0);
        const Body atWall{body.position + motionBetween(body, time, wallTime), body.velocity};
        if (!strikeAlong(call, behaviours, time, wallTime))
            return false;
        if (!isOnCourse(body, atWall.position, atWall.velocity))
            return true;
        // Exactly on the wall, so that a hook can tell which it is.
        if (toWall.x <= toWall.y)
            body.position.x = step.x > 0 ? size().x : 0;
        if (toWall.y <= toWall.x)
            body.position.y = step.y > 0 ? size().y : 0;
        body.position = clampedToWalls(body.position);

        call.keepsFlying = false;
        runHooks(Hook::Wall, behaviours, call);
        if (!call.keepsFlying)
            return false;
        call.shot->lastStruck = {};
        call.shot->struckCount = 0;
        time = wallTime;
    }
    return true;
}

/// Moves the shot through part of the tick. False if an enemy stopped it.
bool Arena::strikeAlong(HookCall& call, const Behaviours& behaviours, double startTime, double endTime)
{
    const Vec2 motion = motionBetween(*call.body, startTime, endTime);
    const std::span<Contact> contacts = findContacts(*call.body, *call.shot, startTime, endTime);
    if (!contacts.empty())
        return strike(call, behaviours, contacts, motion);
    call.body->position += motion;
    return true;
}

/// Moves the shot, striking the enemies in the order it meets them. False if one stopped it. A shot that a hit turns
/// or moves stays there until the next tick, so that it sets out from where the hook aimed it.
[[gnu::flatten, gnu::noinline]] bool Arena::strike(HookCall& call, const Behaviours& behaviours,
                                                   std::span<Contact> contacts, Vec2 motion)
{
    Body& body = *call.body;
    Projectile& shot = *call.shot;
    const Vec2 start = body.position;
    const Vec2 velocity = body.velocity;
    for (std::size_t next = 0; next < contacts.size(); ++next) {
        // Most shots stop at an early contact, so sorting waits for one that bores on through a pile.
        constexpr std::size_t pickedSingly = 8;
        const std::span<Contact> left = contacts.subspan(next);
        if (next < pickedSingly)
            std::swap(left.front(), *std::ranges::min_element(left, &Contact::isBefore));
        else if (next == pickedSingly)
            std::ranges::sort(left, &Contact::isBefore);
        const Contact contact = left.front();
        if (isWorthPrefetching())
            m_world.prefetch(contact.enemy);
        if (!isAlive(contact.enemy))
            continue;
        body.position = start + motion * contact.share;
        shot.lastStruck[shot.struckCount++ % shot.lastStruck.size()] = contact.enemy;
        HookCall hit = callFor(call.self, body, shot);
        hit.setTarget(contact.enemy, m_world.find<Enemy>(contact.enemy));
        runHooks(Hook::Hit, behaviours, hit);
        if (!hit.keepsFlying)
            return false;
        if (!isOnCourse(body, start + motion * contact.share, velocity))
            return true;
    }
    body.position = start + motion;
    return true;
}

/// Sweeps the shot against each enemy in the enemy's own frame, so that neither can step over the other.
std::span<Arena::Contact> Arena::findContacts(const Body& body, const Projectile& shot, double startTime,
                                              double endTime)
{
    const double duration = endTime - startTime;
    const Vec2 motion = motionBetween(body, startTime, endTime);
    const double reach = body.radius + length(motion) / 2 + std::sqrt(m_longestSquaredStep);
    std::size_t count = 0;
    enemyGrid().forEachTouchingInAnyOrder(body.position + motion * 0.5, reach, [&](const GridEntry& entry) {
        const Vec2 offset = body.position - (entry.position - entry.lastStep * (1 - startTime));
        const double share = firstTouch(offset, motion - entry.lastStep * duration, body.radius + entry.radius);
        if (count == m_contacts.size())
            m_contacts.resize(2 * count + 16);
        m_contacts[count].share = share;
        m_contacts[count].enemy = entry.id;
        count += static_cast<std::size_t>(share <= 1);
    });

    const std::span<Contact> contacts(m_contacts.data(), count);
    if (shot.struckCount == 0 || count == 0)
        return contacts;
    // A shot that has struck more enemies than it remembers counts only those that it enters from outside.
    const bool hasForgotten = shot.struckCount > shot.lastStruck.size();
    const auto repeats = std::ranges::remove_if(contacts, [&](const Contact& contact) {
        return shot.hasStruck(contact.enemy) || (hasForgotten && contact.share == 0);
    });
    return contacts.first(count - repeats.size());
}

} // namespace assay
