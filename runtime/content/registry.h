#pragma once

#include "content/id.h"
#include "content/name_table.h"

#include <functional>

namespace assay {

/// A family of content declares what its factories take and give, and what messages call one of its entries.
template <typename Kind>
concept ContentKind = requires {
    typename Kind::Argument;
    typename Kind::Product;
    std::string_view(Kind::noun);
};

/// The definitions of one family, by stable name and by dense id. A const Registry is safe to use from any thread, as
/// long as its factories are.
template <ContentKind Kind>
class Registry {
public:
    using Factory = std::function<typename Kind::Product(typename Kind::Argument)>;

    /// A name that is already registered is an error.
    Result<Id<Kind>> add(EntryInfo info, Factory factory)
    {
        return install(m_names.add(std::move(info)), std::move(factory));
    }

    /// Keeps the entry's id and its place in the order. A name that is not registered is an error.
    Result<Id<Kind>> replace(EntryInfo info, Factory factory)
    {
        return install(m_names.replace(std::move(info)), std::move(factory));
    }

    /// The id is stale from then on, even if the name is added again.
    Result<> remove(Id<Kind> id) { return m_names.remove(id.index()); }

    Result<typename Kind::Product> make(Id<Kind> id, typename Kind::Argument argument) const
    {
        if (!contains(id))
            return m_names.staleIndex(id.index());
        return m_factories[id.index()](argument);
    }

    Result<std::string_view> displayName(Id<Kind> id) const
    {
        return field<std::string_view>(id, &EntryInfo::displayName);
    }
    Result<std::string_view> description(Id<Kind> id) const
    {
        return field<std::string_view>(id, &EntryInfo::description);
    }
    Result<int> priority(Id<Kind> id) const { return field<int>(id, &EntryInfo::priority); }

    /// Empty for a null or stale id.
    [[nodiscard]] std::string_view name(Id<Kind> id) const { return m_names.name(id.index()); }

    /// Null if there is no such name.
    [[nodiscard]] Id<Kind> idOf(std::string_view name) const
    {
        const auto index = m_names.find(name);
        return index ? Id<Kind>(*index) : Id<Kind>();
    }

    /// Like `idOf`, but a miss says so and names the near match.
    Result<Id<Kind>> require(std::string_view name) const { return toId(m_names.require(name)); }

    [[nodiscard]] bool contains(Id<Kind> id) const { return m_names.info(id.index()) != nullptr; }
    [[nodiscard]] std::size_t size() const { return m_names.size(); }

    /// In registration order.
    [[nodiscard]] std::vector<Id<Kind>> all() const { return toIds(m_names.inRegistrationOrder()); }

    /// Highest first. Equal priorities stay in registration order.
    [[nodiscard]] std::vector<Id<Kind>> byPriority() const { return toIds(m_names.byPriority()); }

    /// Changes when an entry or the order does.
    [[nodiscard]] std::uint64_t version() const { return m_names.version(); }

    [[nodiscard]] const NameTable& names() const { return m_names; }

private:
    static Result<Id<Kind>> toId(const Result<std::uint32_t>& index)
    {
        if (!index)
            return index.failure();
        return Id<Kind>(*index);
    }

    static std::vector<Id<Kind>> toIds(const std::vector<std::uint32_t>& indexes)
    {
        return std::vector<Id<Kind>>(indexes.begin(), indexes.end());
    }

    Result<Id<Kind>> install(const Result<std::uint32_t>& index, Factory factory)
    {
        if (index) {
            m_factories.resize(m_names.indexCount());
            m_factories[*index] = std::move(factory);
        }
        return toId(index);
    }

    template <typename Value, typename Member>
    Result<Value> field(Id<Kind> id, Member member) const
    {
        if (const EntryInfo* info = m_names.info(id.index()))
            return Value(info->*member);
        return m_names.staleIndex(id.index());
    }

    NameTable m_names{Kind::noun};
    std::vector<Factory> m_factories;
};

} // namespace assay
