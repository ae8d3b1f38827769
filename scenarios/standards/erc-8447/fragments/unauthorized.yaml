title: A caller has no authority for any of some calls
params:
  calls:
  guarded:
  caller:
steps:
  - name: is refused
    proves: 8447.authority.resolve
    each: $guarded
    call: { to: $world.SwarmRegistry, data: "$calls[item]" }
    from: caller
    reverts: SAI_NotAuthorized
